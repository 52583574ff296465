#include "core/base/file_stamp.h"

#include "core/base/random.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace tw {

FileStamp FileStamp::of(const QString &path)
{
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
