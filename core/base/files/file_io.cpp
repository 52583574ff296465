#include "core/base/files/file_io.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <QTemporaryFile>
#include <QThread>

#include <filesystem>
#include <io.h>
#endif

namespace tw {
namespace {

tl::unexpected<Diagnostic> writeFailure(const QString &path, const QFileDevice &file)
{
    return fail(path, Tr::tr("cannot write the file: %1").arg(file.errorString()));
}

/// Windows refuses to replace a file that is being read, and the reverse. That is mostly over in a moment.
template <typename Attempt>
bool succeedsOnceFree(Attempt attempt)
{
#ifdef Q_OS_WIN
    for (int tries = 0; tries < 100; ++tries) {
        if (attempt())
            return true;
        QThread::msleep(15);
    }
#endif
    return attempt();
}

class DeviceSink : public ByteSink {
public:
    DeviceSink(QFileDevice &file, QString path) : m_file(file), m_path(std::move(path)) {}

    Status write(QByteArrayView bytes) override
    {
        if (!bytes.isEmpty() && m_file.write(bytes.data(), bytes.size()) != bytes.size())
            return writeFailure(m_path, m_file);
        return {};
    }

private:
    QFileDevice &m_file;
    QString m_path;
};

// QSaveFile::commit() can succeed after a failed write, so every write and the flush are checked here.
Status fill(QFileDevice &file, const QString &path, const ContentWriter &writer)
{
    if (!file.open(QIODevice::WriteOnly))
        return writeFailure(path, file);
    DeviceSink sink(file, path);
    TW_TRY(writer(sink));
    if (!file.flush() || file.error() != QFileDevice::NoError)
        return writeFailure(path, file);
    return {};
}

#ifdef Q_OS_WIN
/// QSaveFile tries its renaming once and then throws the new content away, so a reader could make a save fail.
Status replaceFile(const QString &path, const ContentWriter &writer)
{
    const QFileInfo info(path);
    const QString target = info.isSymbolicLink() ? info.symLinkTarget() : info.absoluteFilePath();
    auto file = std::make_unique<QTemporaryFile>(target + ".XXXXXX");
    TW_TRY(fill(*file, path, writer));
    _commit(file->handle());
    const QString temporary = file->fileName();
    file->setAutoRemove(false);
    file.reset(); // Only this closes it.
    std::error_code cause;
    const bool renamed = succeedsOnceFree([&] {
        std::filesystem::rename(temporary.toStdU16String(), target.toStdU16String(), cause);
        return !cause;
    });
    if (renamed)
        return {};
    QFile::remove(temporary);
    return fail(path, Tr::tr("cannot write the file: %1").arg(Tr::tr("it is read-only, or open in another program")));
}
#else
Status replaceFile(const QString &path, const ContentWriter &writer)
{
    QSaveFile file(path);
    TW_TRY(fill(file, path, writer));
    return file.commit() ? Status() : writeFailure(path, file);
}
#endif

} // namespace

Result<QByteArray> readFile(const QString &path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return fail(path, Tr::tr("this is a folder, not a file"));
    if (!info.exists())
        return fail(path, Tr::tr("the file does not exist"));
    QFile file(path);
    QByteArray bytes;
    if (succeedsOnceFree([&file] { return file.open(QIODevice::ReadOnly); }))
        bytes = file.readAll();
    if (file.error() != QFileDevice::NoError)
        return fail(path, Tr::tr("cannot read the file: %1").arg(file.errorString()));
    return bytes;
}

Status writeFile(const QString &path, const ContentWriter &writer)
{
    const QFileInfo info(path);
    if (info.isDir())
        return fail(path, Tr::tr("this is a folder, not a file"));
    if (info.exists() && !info.isFile()) {
        // Renaming over a device or a pipe would replace it with a plain file.
        QFile device(path);
        return fill(device, path, writer);
    }
    if (!QDir().mkpath(info.absolutePath()))
        return fail(path, Tr::tr("cannot make the folder %1").arg(QDir::toNativeSeparators(info.path())));
    return replaceFile(path, writer);
}

Status writeFile(const QString &path, QByteArrayView bytes)
{
    return writeFile(path, [bytes](ByteSink &sink) { return sink.write(bytes); });
}

Status checkNotAnInput(const QString &target, const QStringList &inputs)
{
    if (!QFileInfo::exists(target))
        return {};
    const QString canonicalTarget = canonicalPath(target);
    for (const QString &input : inputs) {
        if (!input.isEmpty() && canonicalPath(input) == canonicalTarget)
            return fail(target, Tr::tr("the target is one of the inputs"), Tr::tr("choose another target"));
    }
    return {};
}

} // namespace tw
