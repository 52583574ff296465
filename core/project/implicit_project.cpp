#include "core/project/implicit_project.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/level/file/level_file.h"
#include "core/level/meaning/census.h"
#include "core/project/project_contents.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"

#include <QFileInfo>

#include <algorithm>
#include <map>

namespace tw {
namespace {

/// Tells a level from a screenshot or a spare sprite: most of what is painted has the legend's colours.
bool fitsItsLegend(const ListedLevel &listed, const LevelLoader &loader)
{
    Outcome ignored;
    const std::optional<LoadedLevel> level = loader.load(listed.path, ignored);
    if (!level)
        return false;
    const CellImage &image = level->level.mainImage();
    Meanings meanings(level->matcher, image.info);
    qint64 lead = 0;
    forEachSampleCount(image.cells, [&](Sample sample, int cells) {
        const Meaning &meaning = meanings.of(sample);
        if (meaning.unknown)
            lead -= cells;
        else if (!meaning.entries.empty() && qAlpha(image.info.colorOf(sample)) > 0)
            lead += cells;
    });
    return lead > 0;
}

bool isFolderOfLevels(const std::vector<ListedLevel> &levels, const LevelLoader &loader)
{
    constexpr ptrdiff_t mostTried = 3;
    const auto isCertain = [](const ListedLevel &level) {
        return isLevelFile(level.path) || (!level.legendPath.isEmpty() && QFileInfo(level.legendPath).absolutePath() ==
                                                                              QFileInfo(level.path).absolutePath());
    };
    return std::ranges::any_of(levels, isCertain) ||
           std::any_of(levels.begin(), levels.begin() + std::min(std::ssize(levels), mostTried),
                       [&](const ListedLevel &level) { return fitsItsLegend(level, loader); });
}

QString patternBeside(const Project &project, const QString &file, const QString &ending)
{
    return joinPath(QFileInfo(project.stored(file)).path(), '*' + ending);
}

QStringList levelPatternsFor(const Project &project, const QStringList &files)
{
    const LevelLoader loader({}, {}, &project);
    Outcome ignored;
    std::map<QString, std::vector<ListedLevel>, decltype(&naturalLess)> byFolder(naturalLess);
    for (const ListedLevel &level : levelsAmong(files, {}, loader, ignored))
        byFolder[QFileInfo(level.path).path()].push_back(level);
    QStringList patterns;
    for (const auto &[folder, levels] : byFolder) {
        if (!isFolderOfLevels(levels, loader))
            continue;
        // The editor makes both kinds of file, so both are listed before there are any.
        patterns << patternBeside(project, levels.front().path, ".png");
        for (const ListedLevel &level : levels) {
            if (!isLevelFile(level.path))
                patterns << patternBeside(project, level.path, '.' + QFileInfo(level.path).suffix().toLower());
        }
        patterns << patternBeside(project, levels.front().path, levelFileEnding.toString());
    }
    patterns.removeDuplicates();
    return patterns;
}

/// The Tiles folder of each pack, without its Workbench; tiles outside any pack are listed by their own folders.
QStringList tilePatternsFor(const Project &project, QStringList files)
{
    files.removeIf([](const QString &file) { return !hasEnding(file, tileFileEnding); });
    QStringList patterns;
    QSet<QString> seen;
    for (const QString &file : std::as_const(files)) {
        const QString folder = QFileInfo(file).path();
        if (seen.contains(folder))
            continue;
        seen << folder;
        const QString data = findDataFolder(folder);
        if (!data.isEmpty() && isInsideFolder(file, tilesFolder(data)) &&
            isInsideFolder(tilesFolder(data), project.folder()))
            patterns << project.stored(tilesFolder(data));
        else if (data.isEmpty() || !isInsideFolder(file, workbenchFolder(data)))
            patterns << patternBeside(project, file, tileFileEnding.toString());
    }
    patterns.removeDuplicates();
    return patterns;
}

} // namespace

Project implicitProject(const QString &folder)
{
    Project project{.path = joinPath(folder, projectFileName.toString())};
    for (const char *name : {"config.php", "legend.json"}) {
        if (QFileInfo(project.resolved(name)).isFile())
            project.legend = name;
    }
    QStringList files = listFiles(project.folder(), Depth::Recursive);
    files.removeIf([](const QString &file) { return file.contains("node_modules/"); });
    project.levels = levelPatternsFor(project, files);
    for (const QString &file : std::as_const(files)) {
        if (isBoardFile(file))
            project.boards << patternBeside(project, file, ".board.json");
    }
    project.boards.removeDuplicates();
    project.tiles = tilePatternsFor(project, files);

    const bool hasOnlyBoards = project.levels.isEmpty() && !project.boards.isEmpty();
    project.targets = {{.of = hasOnlyBoards ? ExportSubject::Boards : ExportSubject::Levels, .to = "export/"}};
    if (project.levels.isEmpty() && !hasOnlyBoards)
        project.levels = {"levels/*.png", "levels/*.level.json"};
    return project;
}

Result<Project> projectAround(const QString &folder, Diagnostics &warnings)
{
    const QString path = findProjectFile(folder);
    return path.isEmpty() ? implicitProject(folder) : readProject(path, warnings);
}

Result<Project> initProject(const QString &folder)
{
    if (const QString path = joinPath(folder, projectFileName.toString()); QFileInfo::exists(path))
        return fail(path, Tr::tr("this folder is a project already"), Tr::tr("edit the file, or delete it first"));
    if (QFileInfo(folder).isFile())
        return fail(folder, Tr::tr("this is a file, not a folder"));
    Project project = implicitProject(folder);
    TW_TRY(writeFile(project.path, projectFileText(project)));
    return project;
}

} // namespace tw
