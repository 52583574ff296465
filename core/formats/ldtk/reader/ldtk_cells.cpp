#include "core/formats/ldtk/reader/ldtk_cells.h"

#include "core/level/cells/sparse_raster.h"
#include "core/level/file/level_file.h"

#include <QHash>

#include <algorithm>

namespace tw {
namespace {

/// Calls `visit(index, value)` for the cells that are not empty.
template <typename Visit>
void forEachLdtkValue(LdtkNode instance, const Visit &visit)
{
    if (const Json &values = instance["intGridCsv"].json(); values.is_array()) {
        for (size_t index = 0; index < values.size(); ++index) {
            if (const int value = LdtkNode(values[index]).whole(); value != 0)
                visit(static_cast<qint64>(index), value);
        }
        return;
    }
    // Before version 0.8, values counted from 0.
    for (const LdtkNode cell : instance["intGrid"].items()) {
        if (const int value = cell["v"].pixels(-1) + 1; value != 0)
            visit(cell["coordId"].whole(0, 0), value);
    }
}

CellImage ldtkCellImage(QSize size, SparseSamples samples)
{
    CellImage image = CellImage::blank(size, 0);
    image.cells = rasterOfSamples(size, std::move(samples));
    return image;
}

} // namespace

LdtkValueColors::LdtkValueColors(LdtkNode layer, const std::vector<LdtkNode> &instances)
{
    int place = 0;
    for (const LdtkNode value : layer["intGridValues"].items())
        add(value["value"].whole(++place), value["identifier"].text(), value["color"].color().value_or(alphaChannel));
    for (const LdtkNode instance : instances)
        forEachLdtkValue(instance, [this](qint64, int value) { add(value, {}, alphaChannel | value * 0x9E3779B1U); });
}

void LdtkValueColors::add(int value, const QString &name, QRgb color)
{
    constexpr size_t mostValues = 65'536;
    if (value == 0 || m_colorOfValue.contains(value) || m_entries.size() >= mostValues)
        return;
    const QRgb wanted = color;
    for (QRgb step = m_taken.size(); m_taken.contains(color); ++step)
        color = alphaChannel | (wanted ^ step);
    m_taken << color;
    m_colorOfValue[value] = color;
    LegendEntry &entry = m_entries.emplace_back();
    entry.key = ColorKey::ofColor(color);
    entry.name = name;
    entry.value.emplace(value);
}

std::vector<LegendEntry> LdtkValueColors::entries(bool areDrawn) const
{
    std::vector<LegendEntry> entries = m_entries;
    for (LegendEntry &entry : entries)
        entry.draw = areDrawn;
    return entries;
}

CellImage LdtkValueColors::cellsOf(LdtkNode instance, QSize size) const
{
    const int columns = instance["__cWid"].whole(size.width(), 1);
    SparseSamples samples;
    forEachLdtkValue(instance, [&](qint64 index, int value) {
        if (const auto color = m_colorOfValue.find(value);
            color != m_colorOfValue.end() && index % columns < size.width())
            samples.emplace_back(index / columns * size.width() + index % columns, color->second);
    });
    return ldtkCellImage(size, std::move(samples));
}

LegendEntry ldtkTileEntry(LdtkNode layer, const LdtkTileset &tileset)
{
    LegendEntry entry;
    entry.key = *ColorKey::parse(QString::asprintf("000001-%06x", std::max(2, tileset.sheet.count())));
    entry.name = tileset.name;
    entry.value.emplace("$rgb");
    entry.art = tileset.art.name;
    entry.sheet = tileset.cut;
    entry.flips = true;
    if (const int room = layer["gridSize"].whole(16, 1, 4096) - tileset.side(); room != 0) {
        entry.anchor = ArtAnchor::TopLeft;
        entry.offset = {qRound(room * layer["tilePivotX"].real(0, 0, 1)),
                        qRound(room * layer["tilePivotY"].real(0, 0, 1))};
    }
    return entry;
}

LdtkTileStacks ldtkTileStacks(LdtkNode instance, const LdtkTileset *tileset, QSize size, int grid)
{
    LdtkTileStacks stacks;
    std::vector<SparseSamples> planes(1);
    QHash<qint64, int> heights;
    for (const LdtkNode tile : instance["gridTiles"].items()) {
        const QPoint corner = tile["px"].point();
        const QPoint cell(corner.x() / grid, corner.y() / grid);
        const qint64 index = qint64{cell.y()} * size.width() + cell.x();
        const int piece = tileset ? tileset->pieceOfTile(tile) : -1;
        if (piece < 0 || !QRect(QPoint(), size).contains(cell) || heights.value(index) >= mostLayers) {
            ++stacks.leftOut;
            continue;
        }
        const size_t plane = heights[index]++;
        planes.resize(std::max(planes.size(), plane + 1));
        planes[plane].emplace_back(index, static_cast<Sample>(255 - tile["f"].whole(0, 0, 3)) << 24 | (piece + 1));
    }
    for (auto &samples : planes)
        stacks.planes.push_back(ldtkCellImage(size, std::move(samples)));
    return stacks;
}

} // namespace tw
