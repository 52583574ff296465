#include "core/project/project_contents.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/image/image_reader.h"
#include "core/project/patterns.h"
#include "core/tile/file/tile_file.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

QStringList expandProjectPattern(const Project &project, const QString &pattern, Outcome &outcome)
{
    const QStringList found = expandPattern(project.folder(), pattern, outcome.dependencies);
    if (found.isEmpty() && !hasWildcards(pattern))
        outcome.diagnostics.push_back(
            warning(project.path, Tr::tr("the project lists \"%1\", which does not exist").arg(pattern)));
    const QString folder = QFileInfo(QString(pattern).replace('\\', '/')).path();
    if (found.isEmpty() && hasWildcards(pattern) && !hasWildcards(folder) &&
        !QFileInfo::exists(project.resolved(folder))) {
        const Diagnostic gone =
            note(project.path, Tr::tr("the project lists \"%1\", which does not exist").arg(folder));
        if (std::ranges::count(outcome.diagnostics, gone) == 0)
            outcome.diagnostics.push_back(gone);
    }
    return found;
}

/// A folder that is named outright stands for its files.
QStringList filesOfPatterns(const Project &project, const QStringList &patterns, Outcome &outcome)
{
    QStringList files;
    for (const QString &pattern : patterns) {
        QStringList found = expandProjectPattern(project, pattern, outcome);
        if (!hasWildcards(pattern) && !found.isEmpty() && QFileInfo(found.first()).isDir()) {
            found = listFiles(found.first(), Depth::Flat);
            std::ranges::sort(found, naturalLess);
        }
        files << found;
    }
    files.removeDuplicates();
    return files;
}

QStringList filesAround(const QStringList &files, Outcome &outcome)
{
    QStringList folders;
    for (const QString &file : files)
        folders << QFileInfo(file).path();
    folders.removeDuplicates();
    outcome.dependencies << folders;
    QStringList around;
    for (const QString &folder : std::as_const(folders))
        around << listFiles(folder, Depth::Flat);
    return around;
}

std::vector<TileInput> tilesOfProject(const Project &project, Outcome &outcome)
{
    QStringList inputs;
    for (const QString &pattern : project.tiles)
        inputs << expandProjectPattern(project, pattern, outcome);
    inputs.removeIf([](const QString &path) { return !hasEnding(path, tileFileEnding) && !QFileInfo(path).isDir(); });
    return findTileFiles(inputs, outcome);
}

} // namespace

const ListedLevel *ProjectContents::levelNamed(const QString &name) const
{
    const auto found = std::ranges::find(levels, name, &ListedLevel::name);
    return found == levels.end() ? nullptr : &*found;
}

ProjectContents listProject(const Project &project)
{
    ProjectContents contents;
    Outcome &outcome = contents.outcome;
    contents.boards = filesOfPatterns(project, project.boards, outcome);
    QStringList boardImages;
    for (const QString &path : std::as_const(contents.boards)) {
        Diagnostics reportedWithTheBoard;
        if (const Result<Board> board = isBoardFile(path) ? readBoard(path, reportedWithTheBoard) : Board()) {
            boardImages << board->images();
            contents.legends << board->legend;
        }
    }
    contents.boards.removeIf([&](const QString &path) {
        return !isBoardFile(path) && (!hasPictureExtension(path) || boardImages.contains(path));
    });
    outcome.dependencies << contents.boards;

    QStringList candidates = filesOfPatterns(project, project.levels, outcome);
    candidates.removeIf([&](const QString &path) { return contents.boards.contains(path); });
    const LevelSearch search{.around = filesAround(candidates, outcome) + contents.boards, .takesLayeredImages = true};
    contents.levels = levelsAmong(candidates, search, LevelLoader({}, {}, &project), outcome);
    reportNamesakes(contents.levels, outcome.diagnostics);
    contents.tiles = tilesOfProject(project, outcome);

    contents.legends = QStringList(project.resolved(project.legend)) + legendsOf(contents.levels) + contents.legends;
    contents.legends.removeAll(QString());
    contents.legends.removeDuplicates();
    outcome.dependencies.removeDuplicates();
    return contents;
}

QSet<QString> reportNamesakes(const std::vector<ListedLevel> &levels, Diagnostics &errors)
{
    QHash<QString, QString> first;
    QSet<QString> repeated;
    for (const ListedLevel &level : levels) {
        QString &path = first[level.name];
        if (path.isEmpty()) {
            path = level.path;
            continue;
        }
        repeated << level.name;
        errors.push_back(error(
            level.path, Tr::tr("this and %1 both have the name \"%2\"").arg(QDir::toNativeSeparators(path), level.name),
            Tr::tr("rename one of them")));
    }
    return repeated;
}

} // namespace tw
