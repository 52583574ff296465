#include "core/project/build/output_files.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace tw {
namespace {

constexpr QCryptographicHash::Algorithm outputHash = QCryptographicHash::Sha1;

/// Holds what passes through it against a file, so that no output has to be in memory.
class ComparingSink : public ByteSink {
public:
    ComparingSink(const QString &path, ByteSink *next)
        : m_old(path), m_next(next), m_isAlike(QFileInfo(path).isFile() && m_old.open(QIODevice::ReadOnly))
    {
    }

    Status write(QByteArrayView bytes) override
    {
        m_isAlike = m_isAlike && m_old.read(bytes.size()) == bytes;
        m_hash.addData(bytes);
        return m_next ? m_next->write(bytes) : Status();
    }

    [[nodiscard]] bool isSame() const { return m_isAlike && m_old.atEnd(); }
    [[nodiscard]] QByteArray hash() const { return m_hash.result(); }

private:
    QFile m_old;
    ByteSink *m_next;
    bool m_isAlike;
    QCryptographicHash m_hash{outputHash};
};

} // namespace

Result<UpdatedFile> updateFile(const QString &path, const ContentWriter &content)
{
    UpdatedFile updated{{path}, true};
    const Status written = writeFile(path, [&](ByteSink &sink) -> Status {
        ComparingSink compared(path, &sink);
        TW_TRY(content(compared));
        updated = {{path, compared.hash()}, !compared.isSame()};
        // Failing is how a writer keeps the old file.
        return updated.hasChanged ? Status() : fail(Diagnostic());
    });
    if (updated.hasChanged)
        TW_TRY(written);
    updated.file.stamp = FileStamp::of(path);
    return updated;
}

Result<bool> fileHolds(const QString &path, const ContentWriter &content)
{
    ComparingSink compared(path, nullptr);
    TW_TRY(content(compared));
    return compared.isSame();
}

bool removeIfUnchanged(const BuiltFile &file)
{
    QFile old(file.path);
    QCryptographicHash hash(outputHash);
    return QFileInfo(file.path).isFile() && old.open(QIODevice::ReadOnly) && hash.addData(&old) &&
           hash.result() == file.hash && old.remove();
}

} // namespace tw
