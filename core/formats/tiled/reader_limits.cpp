#include "core/formats/tiled/reader_limits.h"

#include "core/base/tr.h"

#include <algorithm>

namespace tw {
namespace {

void addLimitsOfTiled(const ResolvedLevel &level, Diagnostics &found)
{
    const QString &legend = level.source().legend().path;
    const Grid &grid = level.grid();
    if (!grid.fillsBoxes() && (grid.cell.width() % 2 != 0 || grid.cell.height() % 2 != 0)) {
        const QString cause =
            grid.sides() == 6 ? Tr::tr("the cell is %1x%2 pixels, and Tiled may round the odd sides of a hex down")
                              : Tr::tr("the cell is %1x%2 pixels, and Tiled may round the odd sides of a diamond down");
        found.push_back(warning(legend, cause.arg(grid.cell.width()).arg(grid.cell.height()),
                                Tr::tr("set an even \"cell\" in the legend")));
    }
    const auto fades = [](const ResolvedLayer &layer) { return layer.layer->visible && layer.layer->opacity < 1; };
    if (level.blendsInLinearLight() && std::ranges::any_of(level.layers(), fades))
        found.push_back(note(
            legend,
            Tr::tr("Tiled and engines mix half-transparent layers in sRGB, and so a little darker than the art view"),
            Tr::tr("set \"blend\": \"srgb\" in the legend to see it as they do")));
}

void addLimitsOfSti(const ResolvedLevel &level, const TiledMap &map, Diagnostics &found)
{
    const QString &legend = level.source().legend().path;
    const auto isTall = [&](const TiledTileset &tileset) { return tileset.tileSize.height() != map.tileSize.height(); };
    const auto overlaps = [](const ResolvedLayer &layer) { return !layer.groundOverhang.isNull(); };
    if (!level.grid().fillsBoxes() && std::ranges::any_of(map.tilesets, isTall))
        found.push_back(warning(legend,
                                Tr::tr("STI ignores the height of art on hexes and diamonds, so what is taller or "
                                       "shorter than its cell is drawn out of place"),
                                Tr::tr("draw the tiles yourself, or cut the art to the cell with a \"frame\"")));
    else if (map.tilesets.size() > 1 && std::ranges::any_of(level.layers(), overlaps))
        found.push_back(note(legend,
                             Tr::tr("STI draws a layer one tileset at a time, so art that sticks out of its cell may "
                                    "be covered by its neighbours"),
                             Tr::tr("paint such art on a layer of its own")));
}

/// On a slant, Phaser 3 agrees with Tiled and Phaser 4 only about cells of 2:1 and art that is one cell wide.
bool hasObjectsThatPhaser3Moves(const TiledMap &map)
{
    const auto check = [&map](const TiledObject &object) -> Status {
        const bool isNarrowOrWide =
            object.attributes.contains("gid") && object.attributes.at("width") != map.tileSize.width();
        return isNarrowOrWide || map.tileSize.width() != 2 * map.tileSize.height() ? Status(fail(Diagnostic()))
                                                                                   : Status();
    };
    return std::ranges::any_of(
        map.layers, [&](const TiledLayer &layer) { return layer.forEachObject && !layer.forEachObject(check); });
}

void addLimitsOfPhaser(const ResolvedLevel &level, const TiledMap &map, Diagnostics &found)
{
    const QString &legend = level.source().legend().path;
    const auto isAnimated = [](const TiledTileset &tileset) {
        return std::ranges::any_of(tileset.tiles,
                                   [](const TiledTileset::Tile &tile) { return !tile.animation.empty(); });
    };
    if (std::ranges::any_of(map.tilesets, isAnimated))
        found.push_back(
            warning(legend, Tr::tr("Phaser 3 does not play the animations of tiles, and shows their first frames")));

    if (level.grid().isSlanted() && hasObjectsThatPhaser3Moves(map))
        found.push_back(warning(legend, Tr::tr("Phaser 3 puts objects out of place on an isometric map"),
                                Tr::tr("use Phaser 4.3 or later")));

    // It draws the cells in the camera's view and one more on each side.
    const QSize step = level.grid().step();
    int cells = 0;
    for (const ResolvedLayer &layer : level.layers()) {
        const QSize beyond = map.tileSize.grownBy(layer.groundOverhang) - step;
        cells = std::max({cells, (beyond.width() + step.width() - 1) / step.width(),
                          (beyond.height() + step.height() - 1) / step.height()});
    }
    if (cells > 1)
        found.push_back(note(legend,
                             Tr::tr("Phaser leaves out large tiles whose cells are just outside the camera's view"),
                             Tr::tr("call setCullPadding(%1, %1) on each tile layer").arg(cells)));
}

} // namespace

Diagnostics limitsOfReader(const ResolvedLevel &level, const TiledMap &map, TiledWriter form, Engine engine)
{
    Diagnostics found;
    addLimitsOfTiled(level, found);
    if (form == writeTiledLua)
        addLimitsOfSti(level, map, found);
    if (engine == Engine::Phaser)
        addLimitsOfPhaser(level, map, found);
    if (engine == Engine::Phaser && form != writeTmj)
        found.push_back(
            warning(level.source().path, Tr::tr("Phaser reads Tiled maps only as JSON"), Tr::tr("use the format tmj")));
    return found;
}

} // namespace tw
