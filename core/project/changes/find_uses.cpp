#include "core/project/changes/find_uses.h"

#include "core/art/legend_art.h"
#include "core/base/files/paths.h"
#include "core/board/board_conversion.h"
#include "core/board/board_file.h"
#include "core/formats/source_files.h"
#include "core/level/meaning/census.h"
#include "core/level/objects/listed_objects.h"
#include "core/project/outcomes.h"
#include "core/tile/file/tile_file.h"

#include <QFileInfo>

#include <algorithm>
#include <mutex>
#include <tuple>

namespace tw {
namespace {

/// Safe on any thread.
class UseCounter {
public:
    UseCounter(const Project &project, const QString &what)
        : m_what(what), m_key(ColorKey::parse(what)), m_loader({}, {}, &project)
    {
        for (const QString &path : {QString(what).replace('\\', '/'), project.resolved(what)}) {
            // A sprite that is gone is worth looking for too.
            if (QFileInfo::exists(path) || !QFileInfo(path).suffix().isEmpty())
                m_sprites << canonicalPath(path);
        }
    }

    qint64 inLevel(const QString &path, Outcome &outcome)
    {
        const std::optional<LoadedLevel> level = m_loader.load(path, outcome);
        if (!level)
            return 0;
        qint64 count = 0;
        for (const LevelLayer &layer : level->level.layers) {
            const auto *picture = layer.as<PictureLayer>();
            const auto *rules = layer.as<RulesLayer>();
            if (picture || rules)
                count += (picture ? shows(picture->picturePath) : isDressedIn(rules->rulesPath)) ? 1 : 0;
            else
                count += inLayer(*level, layer);
        }
        return count;
    }

    qint64 inBoard(const QString &path, Outcome &outcome, Progress &progress)
    {
        const Result<Board> board = readBoard(path, outcome.diagnostics);
        const Result<Scan> scan = board.and_then([&](const Board &read) { return scanBoard(read, progress); });
        if (recordFailure(scan, outcome))
            return 0;
        const Result<MatcherPtr> matcher =
            board->legend.isEmpty() ? MatcherPtr() : m_loader.matcher(board->legend, outcome.diagnostics);
        if (recordFailure(matcher, outcome))
            return 0;
        const Legend *legend = *matcher ? &(*matcher)->legend() : nullptr;
        const Result<BoardResult> placed = placeSquares(*board, *scan, legend);
        if (recordFailure(placed, outcome))
            return 0;
        const std::vector<bool> wanted = legend ? wantedEntries(*legend) : std::vector<bool>();
        const auto isWanted = [&](const Square &square) {
            const SquareType &type = placed->typeOf(square);
            return type.name == m_what || m_key == ColorKey::ofColor(type.color) ||
                   std::ranges::any_of(type.entries, [&](int entry) { return wanted[entry]; });
        };
        return std::ranges::count_if(placed->squares, isWanted) + (shows(board->backdrop) ? 1 : 0);
    }

    qint64 inTile(const QString &path, Outcome &outcome)
    {
        if (m_sprites.isEmpty())
            return 0;
        const ParsedTile parsed = readTile(path);
        append(outcome.diagnostics, parsed.diagnostics);
        const AssetLibraryPtr library = m_libraries.forTile(path);
        std::vector<Asset> assets{{AssetKind::Ground, parsed.tile.ground}, {AssetKind::Border, parsed.tile.border}};
        for (const Element &element : parsed.tile.elements)
            assets.push_back({AssetKind::Element, element.id});
        return std::ranges::count_if(
            assets, [&](const Asset &asset) { return !asset.id.isEmpty() && shows(library->file(asset).path); });
    }

private:
    /// Whether this art is the sprite, or a folder or a Tile File that has it.
    bool shows(const QString &art)
    {
        if (art.isEmpty() || m_sprites.isEmpty())
            return false;
        const std::scoped_lock lock(m_mutex);
        if (!m_showing.contains(art)) {
            Outcome reportedByCheck;
            m_showing.insert(art,
                             m_sprites.contains(canonicalPath(art)) ||
                                 (hasEnding(art, tileFileEnding) && inTile(art, reportedByCheck) > 0) ||
                                 (QFileInfo(art).isDir() &&
                                  std::ranges::any_of(artFilesIn(art), std::bind_front(&UseCounter::shows, this))));
        }
        return m_showing.value(art);
    }

    bool isDressedIn(const QString &rules)
    {
        return !m_sprites.isEmpty() && (shows(rules) || shows(artOfRuleFile(rules)));
    }

    std::vector<bool> wantedEntries(const Legend &legend)
    {
        std::vector<bool> wanted;
        wanted.reserve(legend.entries.size());
        for (const LegendEntry &entry : legend.entries)
            wanted.push_back(entry.name.compare(m_what, Qt::CaseInsensitive) == 0 || entry.key == m_key ||
                             shows(legend.artPath(entry)));
        return wanted;
    }

    qint64 inLayer(const LoadedLevel &level, const LevelLayer &layer)
    {
        qint64 count = 0;
        std::vector<bool> wanted;
        if (layer.as<CellLayer>()) {
            const MatchedCells cells = level.cellsOf(layer.id);
            wanted = wantedEntries(cells.legend());
            Meanings meanings(cells.matcher, cells.image.info);
            forEachSampleCount(cells.image.cells, [&](Sample sample, int times) {
                if (std::ranges::any_of(meanings.of(sample).entries, [&](int entry) { return wanted[entry]; }))
                    count += times;
            });
            count += isDressedIn(cells.legend().rulesPath()) ? 1 : 0;
        }
        const Legend &legend = level.matcher->legend();
        std::ignore = forEachObject(level, layer.id, [&](const ListedObject &object) {
            const std::optional<ObjectLook> look = object.placed ? lookOf(*object.placed) : std::nullopt;
            const QString art = look ? look->art : (object.described ? legend.artPath(*object.described) : QString());
            const bool isCounted = !object.placed && wanted[object.entry];
            count += !isCounted && (object.type == m_what || shows(art)) ? 1 : 0;
            return Status();
        });
        return count;
    }

    QString m_what;
    std::optional<ColorKey> m_key;
    QSet<QString> m_sprites; ///< Canonical.
    LevelLoader m_loader;
    AssetLibraries m_libraries;
    std::recursive_mutex m_mutex;
    QHash<QString, bool> m_showing;
};

} // namespace

std::vector<FileUses> findUses(const Project &project, const QString &what, Diagnostics &diagnostics,
                               Progress &progress)
{
    const ProjectContents contents = listProject(project);
    UseCounter counter(project, what);
    std::vector<FileUses> uses;
    std::vector<Task> tasks;
    const auto add = [&](const QString &path, const std::function<qint64(const QString &, Outcome &)> &count) {
        tasks.push_back({path, [&uses, index = uses.size(), count] {
                             Outcome outcome;
                             uses[index].count = count(uses[index].path, outcome);
                             return outcome;
                         }});
        uses.push_back({path});
    };
    for (const ListedLevel &level : contents.levels)
        add(level.path, std::bind_front(&UseCounter::inLevel, &counter));
    for (const QString &board : contents.boards)
        add(board, [&](const QString &path, Outcome &outcome) { return counter.inBoard(path, outcome, progress); });
    for (const TileInput &tile : contents.tiles)
        add(tile.path, std::bind_front(&UseCounter::inTile, &counter));
    for (const Outcome &outcome : runTasks(tasks, 0, progress)) {
        // One file that cannot be searched does not make the answer about the others wrong.
        for (Diagnostic each : outcome.diagnostics) {
            if (std::exchange(each.severity, Severity::Warning) == Severity::Error)
                diagnostics.push_back(each);
        }
    }
    std::erase_if(uses, [](const FileUses &file) { return file.count == 0; });
    return uses;
}

} // namespace tw
