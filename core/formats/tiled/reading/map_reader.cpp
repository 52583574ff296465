#include "core/formats/tiled/reading/map_reader.h"

#include "core/base/tr.h"
#include "core/base/unpack.h"
#include "core/formats/tiled/reading/layer_cells.h"
#include "core/level/file/level_file.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace tw::tiled {
namespace {

bool isTileLayer(Node layer)
{
    return layer.text("type") == u"tilelayer";
}

QRgb tintOver(QRgb group, QRgb own)
{
    const auto times = [](int left, int right) { return (left * right + 127) / 255; };
    return qRgb(times(qRed(group), qRed(own)), times(qGreen(group), qGreen(own)), times(qBlue(group), qBlue(own)));
}

QPointF withinCoordinateLimit(QPointF point)
{
    const auto bounded = [](double number) {
        return std::clamp<double>(number, -limits::coordinate, limits::coordinate);
    };
    return {bounded(point.x()), bounded(point.y())};
}

} // namespace

MapReader::MapReader(SharedFiles &files, Document map)
    : m_files(files),
      m_map(std::move(map)),
      m_root(m_map.root),
      m_palette(files, m_map.path, m_root.text("orientation") == u"hexagonal")
{
}

void MapReader::lose(const QString &cause, Node layer) const
{
    m_files.project().lose(cause, m_map.path, layer.line(),
                           layer.has("name") ? Tr::tr("layer \"%1\"").arg(layer.text("name")) : QString());
}

void MapReader::flatten(Node group, const FlatLayer &inherited)
{
    for (const Node node : group.list("layers")) {
        FlatLayer flat = inherited;
        const QRgb tint = node.color("tintcolor").value_or(noTint);
        flat.node = node;
        flat.visible &= node.flag("visible", true);
        flat.locked |= node.flag("locked");
        flat.opacity *= std::clamp(node.number("opacity", 1), 0.0, 1.0) * (qAlpha(tint) / 255.0);
        flat.offset = withinCoordinateLimit(flat.offset + QPointF(node.number("offsetx"), node.number("offsety")));
        flat.parallax = withinCoordinateLimit(
            {flat.parallax.x() * node.number("parallaxx", 1), flat.parallax.y() * node.number("parallaxy", 1)});
        flat.tint = tintOver(flat.tint, tint);
        flat.properties.add(node);
        if (node.has("mode") && node.text("mode") != u"normal")
            lose(Tr::tr("blend modes are not kept"), node);
        if (node.text("type") == u"group")
            flatten(node, flat);
        else if (std::ssize(m_layers) <= mostLayers)
            m_layers.push_back(std::move(flat));
    }
}

Status MapReader::findArea()
{
    const QSize stated(m_root.integer("width"), m_root.integer("height"));
    const bool isInfinite = m_root.flag("infinite");
    qint64 unpacked = 0;
    qint64 tileLayers = 0;
    for (const FlatLayer &flat : m_layers) {
        if (!isTileLayer(flat.node))
            continue;
        ++tileLayers;
        unpacked += unpackedSizeOfTileLayer(flat.node.has("width") || flat.node.has("chunks") ? flat.node : m_root);
        if (isInfinite && flat.node.has("chunks"))
            m_area |= extentOfTileLayer(flat.node);
    }
    if (m_area.isEmpty())
        m_area = {QPoint(), isInfinite ? stated.expandedTo({1, 1}) : stated};
    if (m_area.isEmpty())
        return fail(m_map.path, m_root.line(), Tr::tr("the map has no size"));
    TW_TRY(limits::checkImageSize(m_area.width(), m_area.height(), m_map.path, m_root.line()));
    if (std::ssize(m_layers) > mostLayers)
        return fail(m_map.path, Tr::tr("the map has more layers than the limit of %1").arg(mostLayers));
    // The empty stretches between chunks take time, but next to no memory.
    if (unpacked > limits::mapBytes || tileLayers * m_area.width() * m_area.height() > limits::imagePixels)
        return fail(unpackingLimitError(m_map.path));
    m_files.project().progress().addSteps(tileLayers * m_area.height());
    return {};
}

Status MapReader::readGrid()
{
    QSize cell(m_root.integer("tilewidth"), m_root.integer("tileheight"));
    if (cell.isEmpty())
        return fail(m_map.path, m_root.line(), Tr::tr("the map has no tile size"));
    TW_TRY(limits::checkImageSize(cell.width(), cell.height(), m_map.path, m_root.line()));
    const QString orientation = m_root.text("orientation");
    const bool pushesColumns = m_root.text("staggeraxis") == u"x";
    GridStyle style;
    if (orientation == u"isometric")
        style.kind = GridKind::Isometric;
    else if (orientation == u"staggered")
        style.kind = pushesColumns ? GridKind::StaggeredColumns : GridKind::Staggered;
    else if (orientation == u"hexagonal")
        style.kind = pushesColumns ? GridKind::HexFlat : GridKind::HexPointy;
    else if (orientation == u"oblique")
        lose(Tr::tr("the skew of an oblique map is not kept"));
    else if (orientation != u"orthogonal" && !orientation.isEmpty())
        return fail(m_map.path, m_root.line(), Tr::tr("the orientation \"%1\" is not known").arg(orientation));
    if (style.pushedLines() != PushedLines::None) {
        // Tiled draws these grids with even sides.
        cell = QSize(cell.width() & ~1, cell.height() & ~1).expandedTo({2, 2});
        const bool startsOdd = ((pushesColumns ? m_area.left() : m_area.top()) & 1) != 0;
        style.stagger = (m_root.text("staggerindex") == u"even") != startsOdd ? Stagger::Even : Stagger::Odd;
    }
    if (style.kind == GridKind::Isometric && (cell.width() % 2 != 0 || cell.height() % 2 != 0))
        lose(Tr::tr("the cell is %1x%2 pixels, and Tiled may round the odd sides of a diamond down")
                 .arg(cell.width())
                 .arg(cell.height()));
    if (style.shape() == CellShape::Hexagon)
        style.side = std::clamp(m_root.integer("hexsidelength"), 0, pushesColumns ? cell.width() : cell.height());
    m_grid = {style, cell, m_area.size()};
    return {};
}

QPointF MapReader::pictureOrigin() const
{
    const QSizeF step = m_grid.step();
    if (!m_grid.isSlanted())
        return {m_area.left() * step.width(), m_area.top() * step.height()};
    const double left = m_root.number("height") + m_area.left() - m_area.top() - m_area.height();
    return {left * m_grid.cell.width() / 2, (1.0 * m_area.left() + m_area.top()) * m_grid.cell.height() / 2};
}

Result<std::optional<PictureLayer>> MapReader::pictureOf(const FlatLayer &flat)
{
    const Result<std::optional<Picture>> picture = m_files.picture(flat.node, m_map.path);
    TW_TRY(picture);
    if (!*picture)
        return std::nullopt;
    const Result<ImportedArt> art =
        flat.tint == noTint && !(*picture)->colorKey ? (*picture)->copy : m_files.tinted(**picture, flat.tint);
    TW_TRY(art);
    PictureLayer layer{art->path, {}};
    layer.repeat.setFlag(Qt::Horizontal, flat.node.flag("repeatx")).setFlag(Qt::Vertical, flat.node.flag("repeaty"));
    return layer;
}

Status MapReader::addLayer(const FlatLayer &flat, MapObjects &objects)
{
    const Node node = flat.node;
    Properties properties = flat.properties;
    properties.addText("class", node.text("class"));
    LevelLayer layer{.name = node.text("name"),
                     .visible = flat.visible,
                     .locked = flat.locked,
                     .opacity = flat.opacity,
                     .parallax = flat.parallax,
                     .properties = properties.toJson()};
    // Old maps have a position where new ones have an offset.
    const QPointF position(node.integer("x"), node.integer("y"));
    QPointF offset = flat.offset;
    if (isTileLayer(node)) {
        Result<CellImage> image = readTileLayer(node, m_area, m_map, m_palette, m_files.project().progress());
        TW_TRY(image);
        layer.content = CellLayer{.image = std::move(*image)};
        offset += m_grid.project(position) - m_grid.project({});
        if (!m_root.flag("infinite") && !extentOfTileLayer(node).isEmpty() && !m_area.contains(extentOfTileLayer(node)))
            lose(Tr::tr("tiles outside the map are not kept"), node);
    } else if (node.text("type") == u"objectgroup") {
        Result<ObjectLayer> placed = objects.read(node, flat.tint);
        TW_TRY(placed);
        layer.content = std::move(*placed);
    } else {
        const Result<std::optional<PictureLayer>> picture = pictureOf(flat);
        TW_TRY(picture);
        if (*picture) {
            layer.content = **picture;
        } else {
            layer.content = ObjectLayer();
            lose(Tr::tr("image layers with no image became empty object layers"), node);
        }
        offset += (node.has("offsetx") || node.has("offsety") ? QPointF() : position) - pictureOrigin();
    }
    offset = withinCoordinateLimit(offset);
    layer.offset = {static_cast<int>(std::floor(offset.x() + 0.5)), static_cast<int>(std::floor(offset.y() + 0.5))};
    if (QPointF(layer.offset) != offset)
        lose(Tr::tr("offsets are rounded to whole pixels"), node);
    if (flat.tint != noTint)
        lose(Tr::tr("tints are painted into copies of the art"), node);
    const LayerId id = m_level.insertLayer(static_cast<int>(m_level.layers.size()), std::move(layer));
    if (isTileLayer(node) && flat.tint != noTint)
        m_tints[id] = flat.tint;
    return {};
}

Status MapReader::read(TypeGatherer &types)
{
    flatten(m_root, {});
    TW_TRY(findArea());
    TW_TRY(readGrid());
    for (const Node reference : m_root.list("tilesets"))
        TW_TRY(m_palette.add(reference, m_grid.cell));
    const QPointF origin = m_grid.isSlanted() ? QPointF(m_area.topLeft()) * m_grid.cell.height() : pictureOrigin();
    MapObjects objects(m_files, m_map.path, m_palette, m_grid, origin, types);
    for (const FlatLayer &flat : m_layers)
        objects.reserveIds(flat.node);
    for (const FlatLayer &flat : m_layers)
        TW_TRY(addLayer(flat, objects));
    TW_TRY(m_palette.finish());
    if (m_level.cellLayers().empty())
        m_level.insertLayer(0, {.name = "ground", .content = CellLayer{.image = CellImage::blank(m_area.size(), 0)}});
    m_level.mainLayer = m_level.cellLayers().front();
    m_level.lastObjectId = std::max(objects.lastId(), m_root.integer("nextobjectid") - 1);

    Properties properties(m_root);
    properties.addText("class", m_root.text("class"));
    m_level.properties = properties.toJson();
    for (const auto &[name, value, kind] : properties.all())
        types.note(levelTypeName.toString(), name, kind);
    m_background = m_root.color("backgroundcolor");

    const QString order = m_root.text("renderorder");
    if (!order.isEmpty() && order != u"right-down" && m_grid.style.kind == GridKind::Square &&
        m_palette.overlaps(m_grid.cell))
        lose(Tr::tr("tiles that overlap are drawn from the top left, not in the map's render order"));
    if (m_root.number("parallaxoriginx") != 0 || m_root.number("parallaxoriginy") != 0)
        lose(Tr::tr("the parallax origin is not kept"));
    if (m_area.topLeft() != QPoint())
        m_files.project().tell(note(
            m_map.path, Tr::tr("the level starts at the map's cell (%1, %2)").arg(m_area.left()).arg(m_area.top())));
    m_entries[noTint];
    for (const auto &[id, tint] : m_tints)
        m_entries[tint];
    for (auto &[tint, entries] : m_entries) {
        Result<std::vector<LegendEntry>> made = m_palette.entries(tint);
        TW_TRY(made);
        entries = std::move(*made);
    }
    return {};
}

Status MapReader::add(const std::vector<ObjectType> &types, std::optional<QPoint> place)
{
    ImportedProject &project = m_files.project();
    const QString name = project.freeLevelName(QFileInfo(m_map.path).completeBaseName());
    Legend legend;
    legend.version = 2;
    legend.grid = m_grid.style;
    legend.cell = m_grid.cell;
    legend.blend = Blend::Srgb;
    legend.empty = ColorKey();
    if (m_background && qAlpha(*m_background) > 0)
        legend.background = *m_background | alphaChannel;
    legend.types = types;
    legend.entries = m_entries[noTint];
    m_level.legendPath = project.addLegend(name, legend);
    legend.types.clear();
    for (const auto &[id, tint] : m_tints) {
        legend.entries = m_entries[tint];
        m_level.layer(id)->as<CellLayer>()->legendPath =
            project.addLegend(name + '.' + m_level.layer(id)->name, legend);
    }
    return project.addLevel(name, std::move(m_level), place);
}

} // namespace tw::tiled
