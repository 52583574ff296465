#include "core/formats/godot/tile_set.h"

#include "core/art/art_piece.h"
#include "core/base/tr.h"
#include "core/formats/godot/godot_text.h"
#include "core/legend/matcher.h"

#include <algorithm>

namespace tw::godot {
namespace {

enum VariantType { Unknown = 0, Bool = 1, Int = 2, Float = 3, String = 4 };

VariantType variantTypeOf(const Json &data)
{
    if (data.is_number())
        return data.is_number_integer() ? Int : Float;
    return data.is_boolean() ? Bool : String;
}

/// The properties of tiles, each of which Godot keeps in one type.
class CustomData {
public:
    void add(const TiledTileset &tileset)
    {
        for (const TiledTileset::Tile &tile : tileset.tiles) {
            for (const Json &each : tile.properties) {
                const size_t index = indexOf(each);
                if (index == m_layers.size())
                    m_layers.emplace_back(each["name"].get<std::string>(), Unknown);
                VariantType &type = m_layers[index].second;
                const VariantType own = variantTypeOf(each["value"]);
                const bool areNumbers = std::minmax({type, own}) == std::pair(Int, Float);
                type = type == Unknown || type == own ? own : (areNumbers ? Float : String);
            }
        }
    }

    [[nodiscard]] std::string ofTile(const std::string &prefix, const Json &properties) const
    {
        std::string text;
        for (const Json &each : properties) {
            const size_t index = indexOf(each);
            const Json &data = each["value"];
            text += property(prefix + "custom_data_" + std::to_string(index),
                             m_layers[index].second == String ? quoted(displayText(data)) : value(data));
        }
        return text;
    }

    [[nodiscard]] std::string layers() const
    {
        std::string text;
        for (size_t index = 0; index < m_layers.size(); ++index) {
            const auto &[name, type] = m_layers[index];
            const std::string prefix = "custom_data_layer_" + std::to_string(index);
            text += property(prefix + "/name", quoted(QString::fromStdString(name)));
            text += property(prefix + "/type", std::to_string(type != Unknown ? type : (index == 0 ? Int : String)));
        }
        return text;
    }

private:
    [[nodiscard]] size_t indexOf(const Json &tiledProperty) const
    {
        const auto &name = tiledProperty["name"].get_ref<const std::string &>();
        return std::ranges::find(m_layers, name, &std::pair<std::string, VariantType>::first) - m_layers.begin();
    }

    std::vector<std::pair<std::string, VariantType>> m_layers{{"value", Unknown}, {"name", Unknown}};
};

std::string collisionOfTile(const std::string &prefix, const Json &properties, const Projection &grid)
{
    const auto has = [&](const char *role) {
        return std::ranges::any_of(properties,
                                   [&](const Json &each) { return each["name"] == "role" && each["value"] == role; });
    };
    if (!has("solid") && !has("platform"))
        return {};
    const std::string shape = prefix + "physics_layer_0/polygon_0/";
    return property(shape + "points", polygon(grid.outline({0, 0}).translated(-grid.centre({0, 0})))) +
           (has("platform") ? property(shape + "one_way", "true") : "");
}

std::string atlasSourceText(const TiledTileset &tileset, const std::string &id, const Projection &grid,
                            const CustomData &data)
{
    std::string text = "\n[sub_resource type=\"TileSetAtlasSource\" id=\"source_" + id + "\"]\n";
    text += property("texture", "ExtResource(\"" + id + "\")");
    if (const int margin = tileset.extrusion; margin > 0)
        text += property("margins", wholeVector(margin, margin)) +
                property("separation", wholeVector(2 * margin, 2 * margin));
    text += property("texture_region_size", wholeVector(tileset.tileSize.width(), tileset.tileSize.height()));
    const int columns = tileset.layout().width();
    auto described = tileset.tiles.begin();
    for (int index = 0; index < columns * tileset.layout().height(); ++index) {
        const TiledTileset::Tile tile =
            described != tileset.tiles.end() && described->id == index ? *described++ : TiledTileset::Tile();
        const std::string place = std::to_string(index % columns) + ':' + std::to_string(index / columns) + '/';
        if (!tile.animation.empty())
            text += property(place + "animation_columns", std::to_string(columns));
        for (size_t frame = 0; frame < tile.animation.size(); ++frame)
            text += property(place + "animation_frame_" + std::to_string(frame) + "/duration",
                             real(std::max(1.0, tile.animation[frame]["duration"].get<double>()) / 1000));
        text += property(place + '0', "0");
        if (!tileset.offset.isNull())
            text += property(place + "0/texture_origin", wholeVector(tileset.offset.x(), tileset.offset.y()));
        text += collisionOfTile(place + "0/", tile.properties, grid) + data.ofTile(place + "0/", tile.properties);
        // The rest of its sheet is its frames.
        if (!tile.animation.empty())
            break;
    }
    return text;
}

std::string gridText(const Projection &grid)
{
    constexpr int isometric = 1;
    constexpr int hexagon = 3;
    constexpr int stackedOffset = 1;
    constexpr int diamondDown = 5;
    std::string text;
    if (!grid.fillsBoxes())
        text += property("tile_shape", std::to_string(grid.style.shape() == CellShape::Hexagon ? hexagon : isometric));
    if (grid.isSlanted())
        text += property("tile_layout", std::to_string(diamondDown));
    else if (!grid.fillsBoxes() && grid.style.stagger == Stagger::Even)
        text += property("tile_layout", std::to_string(stackedOffset));
    if (grid.style.pushedLines() == PushedLines::Columns)
        text += property("tile_offset_axis", "1");
    const QSize size = tileSizeFor(grid);
    return text + property("tile_size", wholeVector(size.width(), size.height()));
}

} // namespace

QSize tileSizeFor(const Projection &grid)
{
    if (grid.style.shape() != CellShape::Hexagon || !grid.style.side)
        return grid.cell;
    const auto across = [](int step) { return qRound(step * 4.0 / 3); };
    return grid.style.pushedLines() == PushedLines::Columns ? QSize(across(grid.step().width()), grid.cell.height())
                                                            : QSize(grid.cell.width(), across(grid.step().height()));
}

Diagnostics gridWarnings(const Projection &grid, const QString &file)
{
    const QString size = QString("%1x%2").arg(grid.cell.width()).arg(grid.cell.height());
    const bool pushesColumns = grid.style.pushedLines() == PushedLines::Columns;
    const QSize tile = pushesColumns ? tileSizeFor(grid).transposed() : tileSizeFor(grid);
    if (grid.style.shape() == CellShape::Hexagon && tile.height() % 4 != 0)
        return {warning(file,
                        Tr::tr("the cell is %1 pixels, and Godot steps hexes by exactly three quarters of a cell, so "
                               "they drift from their places")
                            .arg(size),
                        Tr::tr("set a \"cell\" whose sides 4 divides, and no \"side\""))};
    if (!grid.fillsBoxes() && (tile.width() % 2 != 0 || tile.height() % 2 != 0))
        return {warning(file, Tr::tr("the cell is %1 pixels, so Godot puts some cells on half pixels").arg(size),
                        Tr::tr("set an even \"cell\" in the legend"))};
    return {};
}

AtlasTile AtlasTile::of(quint32 gid, const std::vector<TiledTileset> &tilesets)
{
    const auto number = static_cast<int>(gid & ~flipFlags(MirrorX | MirrorY | SwapXY));
    const auto tileset = std::ranges::upper_bound(tilesets, number, {}, &TiledTileset::firstGid) - 1;
    const int columns = tileset->layout().width();
    const QPoint place((number - tileset->firstGid) % columns, (number - tileset->firstGid) / columns);
    int turn = 0;
    for (const int bit : {MirrorX, MirrorY, SwapXY})
        turn |= (gid & flipFlags(bit)) != 0 ? bit : 0;
    const int margin = tileset->extrusion;
    const QSize size = tileset->tileSize;
    const QPoint corner(margin + place.x() * (size.width() + 2 * margin),
                        margin + place.y() * (size.height() + 2 * margin));
    return {static_cast<int>(tileset - tilesets.begin()), place, turn, {corner, size}};
}

QByteArray tileSetText(const Projection &grid, const std::vector<TiledTileset> &tilesets, const std::set<int> &sources)
{
    std::string text = std::string("[gd_resource type=\"TileSet\" format=3]\n") + exportMark + '\n';
    CustomData data;
    for (const int source : sources) {
        text += externalResource("Texture2D", tilesets[source].image.path, std::to_string(source));
        data.add(tilesets[source]);
    }
    for (const int source : sources)
        text += atlasSourceText(tilesets[source], std::to_string(source), grid, data);
    text += "\n[resource]\n" + gridText(grid) + property("physics_layer_0/collision_layer", "1") + data.layers();
    for (const int source : sources)
        text += property("sources/" + std::to_string(source), "SubResource(\"source_" + std::to_string(source) + "\")");
    return QByteArray::fromStdString(text);
}

} // namespace tw::godot
