#include "core/formats/world/world_layout.h"

#include "core/base/tr.h"
#include "core/formats/resolving.h"

#include <cmath>

namespace tw {

QRectF pictureInWorld(const Projection &grid, QPoint cell)
{
    const QSizeF step = grid.step();
    // On a slant, the top corner of cell (0, 0) is the origin.
    const QPointF corner = grid.isSlanted() ? grid.project(cell) - 2 * grid.project({})
                                            : QPointF(cell.x() * step.width(), cell.y() * step.height());
    return grid.pictureRect().translated(std::floor(corner.x()), std::floor(corner.y()));
}

Result<std::vector<ResolvedLevel>> resolveWorld(const LoadedWorld &world, ExportJob &job)
{
    std::vector<ResolvedLevel> levels;
    for (size_t index = 0; index < world.levels.size(); ++index) {
        const Result<ResolvedLevel> level = resolveForExport(world.levels[index], job);
        TW_TRY(level);
        levels.push_back(*level);
        const PushedLines pushed = level->grid().style.pushedLines();
        const QPoint apart = world.places[index].cells.topLeft() - world.places.front().cells.topLeft();
        if (pushed != PushedLines::None && (pushed == PushedLines::Rows ? apart.y() : apart.x()) % 2 != 0)
            job.outcome.diagnostics.push_back(
                note(world.path,
                     Tr::tr("\"%1\" is an odd number of pushed lines from \"%2\", so their cells do not interlock")
                         .arg(world.places[index].name, world.places.front().name),
                     Tr::tr("move it by one cell")));
    }
    return levels;
}

} // namespace tw
