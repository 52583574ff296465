#include "core/project/world.h"

#include "core/art/legend_art.h"
#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/project/outcomes.h"

#include <algorithm>

namespace tw {
namespace {

Status checkWorldGrids(const LoadedWorld &world, const std::vector<PlacedLevel> &placed, Outcome &outcome,
                       Progress &progress)
{
    const ArtCaches caches;
    QHash<const Legend *, QSize> cells;
    const auto cellOf = [&](const Legend &legend) {
        if (legend.cell)
            return *legend.cell;
        if (!cells.contains(&legend)) {
            const LegendArtPtr art = loadLegendArt(legend, caches, progress);
            outcome.dependencies << art->outcome.dependencies;
            cells.insert(&legend, art->cell);
        }
        return cells.value(&legend);
    };
    const auto text = [](QSize size) { return QString("%1x%2").arg(size.width()).arg(size.height()); };
    for (size_t index = 1; index < world.levels.size(); ++index) {
        const Legend &first = world.levels.front().legend();
        const Legend &legend = world.levels[index].legend();
        if (&legend == &first)
            continue;
        const WorldPosition &position = placed[index].position;
        const QString remedy = Tr::tr("the levels of a world share a grid and a cell size");
        if (legend.grid != first.grid)
            return fail(world.path, position.line,
                        Tr::tr("\"%1\" has another grid than \"%2\"").arg(position.name, world.places.front().name),
                        remedy);
        if (cellOf(legend) != cellOf(first))
            return fail(world.path, position.line,
                        Tr::tr("\"%1\" has cells of %2, but \"%3\" has cells of %4")
                            .arg(position.name, text(cellOf(legend)), world.places.front().name, text(cellOf(first))),
                        remedy);
    }
    return {};
}

/// One warning for each level that lies on an earlier one, so that a heap of them is not a flood.
Diagnostics worldOverlaps(const LoadedWorld &world, const std::vector<PlacedLevel> &placed)
{
    Diagnostics warnings;
    const std::vector<WorldPlace> &places = world.places;
    for (auto place = places.begin(); place != places.end(); ++place) {
        const auto under = std::find_if(places.begin(), place,
                                        [&](const WorldPlace &other) { return other.cells.intersects(place->cells); });
        if (under == place)
            continue;
        const QPoint first = (under->cells & place->cells).topLeft();
        warnings.push_back(
            warning(world.path, placed[place - places.begin()].position.line,
                    Tr::tr("\"%1\" and \"%2\" overlap in the world, from (%3, %4)")
                        .arg(under->name, place->name, QString::number(first.x()), QString::number(first.y()))));
    }
    return warnings;
}

} // namespace

std::vector<PlacedLevel> placedLevels(const Project &project, const std::vector<ListedLevel> &levels)
{
    QHash<QString, WorldPosition> positions;
    for (const WorldPosition &position : project.world)
        positions.insert(position.name, position);
    std::vector<PlacedLevel> placed;
    for (const ListedLevel &level : levels) {
        if (positions.contains(level.name))
            placed.push_back({positions.take(level.name), level.path});
    }
    return placed;
}

Diagnostics unknownWorldNames(const Project &project, const std::vector<ListedLevel> &levels)
{
    QStringList names;
    for (const ListedLevel &level : levels)
        names << level.name;
    const QSet<QString> known(names.begin(), names.end());
    Diagnostics warnings;
    for (const WorldPosition &position : project.world) {
        if (!known.contains(position.name))
            warnings.push_back(
                warning(project.path, position.line,
                        Tr::tr("the world places \"%1\", which is not a level of the project").arg(position.name),
                        didYouMean(position.name, names)));
    }
    return warnings;
}

std::optional<LoadedWorld> loadWorld(const QString &projectPath, const std::vector<PlacedLevel> &placed,
                                     const LevelSupply &supply, int jobs, Outcome &outcome, Progress &progress)
{
    QStringList paths;
    for (const PlacedLevel &level : placed)
        paths << level.path;
    std::optional<std::vector<LoadedLevel>> levels = supplyLevels(paths, supply, jobs, outcome, progress);
    if (!levels)
        return {};
    LoadedWorld world{projectPath, {}, std::move(*levels)};
    for (size_t index = 0; index < placed.size(); ++index) {
        const WorldPosition &position = placed[index].position;
        world.places.push_back({position.name, {position.cell, world.levels[index].level.size()}});
    }
    if (recordFailure(checkWorldGrids(world, placed, outcome, progress), outcome))
        return {};
    append(outcome.diagnostics, worldOverlaps(world, placed));
    return world;
}

} // namespace tw
