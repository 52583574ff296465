#include "core/base/file_io.h"

#include "core/base/paths.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#endif

namespace tw {
namespace {

tl::unexpected<Diagnostic> writeFailure(const QString &path, const QFileDevice &file)
{
    return fail(path, Tr::tr("cannot write the file: %1").arg(file.errorString()));
}

enum class FileUse { Reading, Replacing };

/// Windows refuses to replace a file that is being read, and the reverse. That is mostly over in a moment.
void waitUntilFree([[maybe_unused]] const QString &path, [[maybe_unused]] FileUse use)
{
#ifdef Q_OS_WIN
    const std::wstring name = QDir::toNativeSeparators(path).toStdWString();
    const bool reads = use == FileUse::Reading;
    for (int tries = 0; tries < 50; ++tries) {
        const HANDLE file =
            CreateFileW(name.c_str(), reads ? GENERIC_READ : DELETE, reads ? FILE_SHARE_READ | FILE_SHARE_WRITE : 0,
                        nullptr, OPEN_EXISTING, 0, nullptr);
        if (file != INVALID_HANDLE_VALUE)
            CloseHandle(file);
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION)
            return;
        Sleep(20);
    }
#endif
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
    waitUntilFree(path, FileUse::Reading);
    if (file.open(QIODevice::ReadOnly))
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
    QSaveFile file(path);
    TW_TRY(fill(file, path, writer));
#ifdef Q_OS_WIN
    // Or commit() would spend this time between the wait and the renaming.
    _commit(file.handle());
#endif
    waitUntilFree(path, FileUse::Replacing);
    if (!file.commit())
        return writeFailure(path, file);
    return {};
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
