#include "core/project/changes/entry_cells.h"

#include "core/base/files/paths.h"
#include "core/board/board_file.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "core/level/file/level_file.h"
#include "core/level/meaning/meanings.h"
#include "core/project/file_identities.h"
#include "core/project/project_contents.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

SampleTest isOfEntry(Meanings &meanings, int entry)
{
    return [&meanings, entry](Sample sample) { return std::ranges::binary_search(meanings.of(sample).entries, entry); };
}

} // namespace

bool usesEntry(const MatchedCells &cells, int entry)
{
    Meanings meanings(cells.matcher, cells.image.info);
    return cells.image.cells.holds(isOfEntry(meanings, entry));
}

CellSet cellsUsingEntry(const MatchedCells &cells, int entry)
{
    Meanings meanings(cells.matcher, cells.image.info);
    return cellsWhere(cells.image.cells, cells.image.cells.rect(), isOfEntry(meanings, entry));
}

CellImage withEntryRepainted(const MatchedCells &before, int entry, const Legend &after, const ColorKey &key)
{
    CellImage image = before.image;
    image.cells.edit(cellsUsingEntry(before, entry), [&](const Span &, std::span<Sample> samples) {
        std::optional<std::pair<Sample, Sample>> last;
        for (Sample &sample : samples) {
            if (!last || last->first != sample)
                last = {sample, sampleForKey(image.info, after, key, image.info.colorOf(sample)).value_or(sample)};
            sample = last->second;
        }
    });
    return image;
}

std::vector<ListedLevel> levelsAround(const QString &levelPath)
{
    const QString folder = QFileInfo(levelPath).path();
    Outcome ignored;
    std::vector<ListedLevel> levels = levelsInFolder(folder, LevelLoader(), ignored);
    if (const QString path = findProjectFile(folder); !path.isEmpty()) {
        if (const Result<Project> project = readProject(path, ignored.diagnostics))
            std::ranges::move(listProject(*project).levels, std::back_inserter(levels));
    }
    FileIdentities identities;
    QSet<QString> seen;
    std::erase_if(levels, [&](const ListedLevel &level) {
        const bool isRepeat = seen.contains(identities.of(level.path));
        seen << identities.of(level.path);
        return isRepeat;
    });
    return levels;
}

QStringList boardsAround(const QString &levelPath, const QString &legendPath)
{
    const QString folder = QFileInfo(levelPath).path();
    QStringList boards = listFiles(folder, Depth::Flat);
    Diagnostics ignored;
    if (const QString path = findProjectFile(folder); !path.isEmpty()) {
        if (const Result<Project> project = readProject(path, ignored))
            boards << listProject(*project).boards;
    }
    boards.removeIf([&](const QString &path) {
        return !isBoardFile(path) || canonicalPath(readBoard(path, ignored).value_or(Board()).legend) != legendPath;
    });
    std::ranges::transform(boards, boards.begin(), canonicalPath);
    boards.removeDuplicates();
    return boards;
}

QStringList filesOfLevelsAround(const QString &levelPath)
{
    QStringList files;
    for (const ListedLevel &level : levelsAround(levelPath)) {
        if (isLevelFile(level.path) && canonicalPath(level.path) != canonicalPath(levelPath))
            std::ranges::transform(level.files, std::back_inserter(files), canonicalPath);
    }
    return files;
}

Result<QStringList> levelsUsingEntry(const std::vector<ListedLevel> &levels, const MatcherPtr &matcher, int entry,
                                     Progress &progress)
{
    const QString legend = canonicalPath(matcher->legend().path);
    const LevelLoader loader;
    std::vector<QString> users(levels.size());
    progress.addSteps(std::ssize(levels));
    parallelFor(std::ssize(levels), 0, [&](qsizetype index) {
        const ListedLevel &listed = levels[index];
        progress.advance();
        if (progress.isCancelled() || std::ranges::count(listed.legends, legend, canonicalPath) == 0)
            return;
        Diagnostics ignored;
        const LevelSources sources{.legendPath = listed.legendPath, .legend = [&](const QString &path) {
                                       return canonicalPath(path) == legend ? matcher : loader.matcher(path, ignored);
                                   }};
        const Result<LoadedLevel> level = loadLevel(listed.path, sources, ignored);
        if (level && std::ranges::any_of(level->level.cellLayers(), [&](LayerId id) {
                return level->matcherOf(id) == matcher && usesEntry(level->cellsOf(id), entry);
            }))
            users[index] = listed.path;
    });
    TW_TRY(progress.check());
    std::erase(users, QString());
    return QStringList(users.begin(), users.end());
}

} // namespace tw
