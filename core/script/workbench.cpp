#include "core/script/workbench.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"

#include <QDir>

#include <algorithm>

namespace tw {

Workbench::Workbench(const QString &dataFolder, bool rehearsal)
    : m_folder(workbenchFolder(dataFolder)), m_rehearsal(rehearsal)
{
}

QString Workbench::relativeName(const QString &path) const
{
    return path.sliced(m_folder.size() + 1);
}

QStringList Workbench::tileFiles() const
{
    QStringList files = listFiles(m_folder, Depth::Recursive, tileFileEnding);
    const std::scoped_lock lock(m_mutex);
    files << m_pretended.keys();
    files.removeDuplicates();
    std::sort(files.begin(), files.end(), byteOrderLess);
    return files;
}

ParsedTile Workbench::read(const QString &path) const
{
    std::unique_lock lock(m_mutex);
    const bool pretended = m_pretended.contains(path);
    const QByteArray bytes = m_pretended.value(path);
    lock.unlock();
    if (!pretended)
        return readTile(path);
    const Result<TextFile> text = decodeLegacyText(bytes, path);
    return text ? parseTile(*text, path) : ParsedTile{{}, {text.error()}};
}

Status Workbench::checkWritable(const QString &path) const
{
    const QFileInfo info(path);
    if (isInsideFolder(info.isSymLink() ? info.symLinkTarget() : path, m_folder))
        return {};
    return fail(path, Tr::tr("a link leads out of the Workbench, and scripts write only inside it"),
                Tr::tr("replace the link with a copy"));
}

Status Workbench::save(const QString &path, const QByteArray &bytes)
{
    TW_TRY(checkWritable(path));
    if (!m_rehearsal)
        return writeFile(path, bytes);
    const std::scoped_lock lock(m_mutex);
    if (hasEnding(path, tileFileEnding))
        m_pretended.insert(path, bytes);
    return {};
}

Status Workbench::copy(const QString &source, const QString &path)
{
    if (m_rehearsal && !hasEnding(path, tileFileEnding))
        return checkWritable(path);
    return readFile(source).and_then([&](const QByteArray &bytes) { return save(path, bytes); });
}

Status Workbench::makeFolder(const QString &path) const
{
    TW_TRY(checkWritable(path));
    if (!m_rehearsal && !QDir().mkpath(path))
        return fail(path, Tr::tr("cannot make the folder %1").arg(QDir::toNativeSeparators(path)));
    return {};
}

} // namespace tw
