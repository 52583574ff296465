#include "core/project/edits/project_edit.h"

#include "core/base/files/file_set.h"
#include "core/base/tr.h"
#include "core/project/patterns.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace tw {
namespace {

Result<std::optional<QByteArray>> contentIfAny(const QString &path)
{
    if (!QFileInfo::exists(path))
        return std::optional<QByteArray>();
    return readFile(path).map([](const QByteArray &bytes) { return std::optional(bytes); });
}

bool fitsPathParts(const QStringList &path, const QStringList &pattern)
{
    if (pattern.isEmpty() || path.isEmpty())
        return pattern.isEmpty() && path.isEmpty();
    if (pattern.first() == "**")
        return pattern.size() == 1 || fitsPathParts(path, pattern.sliced(1)) || fitsPathParts(path.sliced(1), pattern);
    return fitsPattern(path.first(), pattern.first()) && fitsPathParts(path.sliced(1), pattern.sliced(1));
}

} // namespace

Status ProjectEdit::replaceFile(const QString &path, std::optional<QByteArray> content)
{
    const Result<std::optional<QByteArray>> before = contentIfAny(path);
    TW_TRY(before);
    if (*before != content && std::ranges::count(files, path, &FileChange::path) == 0)
        files.push_back({path, *before, std::move(content)});
    return {};
}

Status ProjectEdit::addFile(const QString &path, const QByteArray &content)
{
    if (QFileInfo::exists(path))
        return fail(path, Tr::tr("the file exists already"), Tr::tr("choose another name"));
    return replaceFile(path, content);
}

void ProjectEdit::list(ProjectItem::Kind kind, const QString &path)
{
    const QString stored = project.stored(path);
    const bool isTile = kind == ProjectItem::Kind::Tile;
    const auto takesIt = [&](QString pattern) {
        const QStringList parts = QDir::cleanPath(pattern.replace('\\', '/')).split('/');
        const QStringList inFolder =
            (parts == QStringList{"."} ? QStringList() : parts) + QStringList{isTile ? "**" : "*"};
        return fitsPathParts(stored.split('/'), parts) ||
               ((isTile || !hasWildcards(pattern)) && fitsPathParts(stored.split('/'), inFolder));
    };
    if (QStringList &patterns = patternsOf(project, kind); std::ranges::none_of(patterns, takesIt))
        patterns << stored;
}

Status applyFileChanges(const FileChanges &changes)
{
    std::vector<FileContent> written;
    for (const FileChange &change : changes) {
        const Result<std::optional<QByteArray>> now = contentIfAny(change.path);
        TW_TRY(now);
        if (*now != change.before)
            return fail(change.path, Tr::tr("the file has changed in the meantime"));
        if (change.after)
            written.push_back({change.path, *change.after});
    }
    TW_TRY(writeFilesTogether(written));
    for (const FileChange &change : changes) {
        if (QFile file(change.path); !change.after && !file.remove())
            return fail(change.path, Tr::tr("the file cannot be removed: %1").arg(file.errorString()));
    }
    return {};
}

FileChanges reversedChanges(FileChanges changes)
{
    for (FileChange &change : changes)
        std::swap(change.before, change.after);
    return changes;
}

QStringList &patternsOf(Project &project, ProjectItem::Kind kind)
{
    if (kind == ProjectItem::Kind::Level)
        return project.levels;
    return kind == ProjectItem::Kind::Board ? project.boards : project.tiles;
}

} // namespace tw
