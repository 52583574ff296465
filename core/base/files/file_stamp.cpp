#include "core/base/files/file_stamp.h"

#include "core/base/random.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

namespace tw {

FileStamp FileStamp::of(const QString &path)
{
#ifdef Q_OS_LINUX
    // Qt 6.4 turns each time into local time under a lock. That was 60 ms of a 90 ms build of 1,000 unchanged levels.
    if (struct stat file{}; ::stat(QFile::encodeName(path).constData(), &file) == 0 && !S_ISDIR(file.st_mode)) {
        const auto milliseconds = [](timespec time) { return qint64{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000; };
        return {true, file.st_size, milliseconds(file.st_mtim), milliseconds(file.st_ctim)};
    }
#endif
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    if (!info.isDir())
        return {true, info.size(), info.lastModified().toMSecsSinceEpoch(),
                info.metadataChangeTime().toMSecsSinceEpoch()};
    // Not the folder's time: that also moves when we write a result into it.
    quint64 names = 0;
    for (const QString &name : QDir(path).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort))
        names ^= stableHash(name.toUtf8());
    return {true, static_cast<qint64>(names)};
}

} // namespace tw
