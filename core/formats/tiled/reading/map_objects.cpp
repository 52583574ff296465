#include "core/formats/tiled/reading/map_objects.h"

#include "core/base/tr.h"
#include "core/legend/keys/key_table.h"

#include <QTransform>

#include <algorithm>
#include <array>
#include <cmath>

namespace tw::tiled {
namespace {

/// Without the noise that dividing leaves in the last digits.
double tidyCells(double cells)
{
    return std::round(cells * 1e10) / 1e10 + 0.0;
}

bool isWithinReach(const LevelObject &object)
{
    const auto fits = [](double number) { return std::abs(number) <= limits::coordinate; };
    const QRectF &box = object.box;
    return std::ranges::all_of(std::array{box.x(), box.y(), box.width(), box.height(), object.rotation}, fits) &&
           std::ranges::all_of(object.points, [&](QPointF point) { return fits(point.x()) && fits(point.y()); });
}

quint32 gidOf(Node object)
{
    return static_cast<quint32>(static_cast<qint64>(std::clamp(object.number("gid"), -0x1p32, 0x1p32)));
}

} // namespace

/// An object with what its template and its tile give it.
struct MapObjects::Merged {
    Json values;
    Properties properties;
    std::optional<TilePalette::Tile> tile;
};

MapObjects::MapObjects(SharedFiles &files, QString file, const TilePalette &palette, const Projection &grid,
                       QPointF origin, TypeGatherer &types)
    : m_files(files), m_file(std::move(file)), m_palette(palette), m_grid(grid), m_origin(origin), m_types(types)
{
}

void MapObjects::reserveIds(Node layer)
{
    for (const Node object : layer.list("objects")) {
        m_ids.insert(object.integer("id"));
        m_lastId = std::max(m_lastId, object.integer("id"));
    }
}

void MapObjects::lose(const QString &cause, Node object) const
{
    m_files.project().lose(cause, m_file, object.line(), Tr::tr("object %1").arg(object.integer("id")));
}

ObjectId MapObjects::idOf(Node object)
{
    const int own = object.integer("id");
    if (own > 0 && !m_placed.contains(own))
        return *m_placed.insert(own);
    if (own > 0)
        lose(Tr::tr("an object whose id another has got a new one"), object);
    return ++m_lastId;
}

Result<MapObjects::Merged> MapObjects::withTemplate(Node object)
{
    Merged merged{object.json().is_object() ? object.json() : Json::object(), {}, m_palette.find(gidOf(object))};
    Node model;
    if (const QString stored = object.text("template"); !stored.isEmpty()) {
        const Result<const Document *> found = m_files.document(stored, m_file, object.line());
        TW_TRY(found);
        const Node root = (*found)->root;
        model = root["object"];
        if (!model.json().is_object())
            return fail((*found)->path, Tr::tr("this is not an object template"));
        const auto [own, isNew] = m_templatePalettes.try_emplace((*found)->path, m_files, (*found)->path, false);
        if (isNew && root.has("tileset"))
            TW_TRY(own->second.add(root["tileset"], m_grid.cell));
        if (!object.has("gid"))
            merged.tile = own->second.find(gidOf(model));
        const bool hasShape = std::ranges::any_of(std::array{"ellipse", "point", "polygon", "polyline"},
                                                  [&](const char *key) { return object.has(key); });
        for (const auto &[key, value] : model.json().items()) {
            const bool isShape = key == "ellipse" || key == "point" || key == "polygon" || key == "polyline";
            if (!object.has(key.c_str()) && !(isShape && hasShape) && key != "x" && key != "y")
                merged.values[key] = value;
        }
    }
    const Node tile = merged.tile ? merged.tile->tileset->tile(merged.tile->id) : Node();
    QString type;
    for (const Node source : {tile, model, object}) {
        merged.properties.add(source);
        type = source.type().isEmpty() ? type : source.type();
    }
    merged.values["type"] = type.toStdString();
    return merged;
}

void MapObjects::placeShape(Node object, LevelObject &made) const
{
    // On a slant, Tiled measures along the grid's own axes, a cell's height to a cell.
    const QSizeF unit(m_grid.isSlanted() ? m_grid.cell.height() : m_grid.cell.width(), m_grid.cell.height());
    const auto inCells = [&](QPointF point) { return QPointF(point.x() / unit.width(), point.y() / unit.height()); };
    const QPointF corner = QPointF(object.number("x"), object.number("y")) - m_origin;
    const QRectF box = QRectF(corner, QSizeF(object.number("width"), object.number("height"))).normalized();
    made.box = m_grid.isSlanted() ? QRectF(inCells(box.topLeft()), box.size() / unit.height()) : m_grid.cellsOfBox(box);
    if (object.has("polygon") || object.has("polyline")) {
        made.shape = object.has("polygon") ? ObjectShape::Polygon : ObjectShape::Line;
        for (const Node point : object.list(object.has("polygon") ? "polygon" : "polyline")) {
            const QPointF cells = inCells({point.number("x"), point.number("y")});
            made.points << QPointF(tidyCells(cells.x()), tidyCells(cells.y()));
        }
    } else if (object.flag("ellipse") || object.flag("point")) {
        made.shape = object.flag("point") ? ObjectShape::Point : ObjectShape::Ellipse;
    } else if (object.flag("capsule")) {
        lose(Tr::tr("capsules became rectangles"), object);
    }
}

Status MapObjects::placeTile(Node object, const TilePalette::Tile &tile, QRgb tint, LevelObject &made)
{
    const Tileset &tileset = *tile.tileset;
    const QSizeF own = tileset.sizeOf(tile.id);
    QSizeF size(object.number("width"), object.number("height"));
    size = {size.width() > 0 ? size.width() : own.width(), size.height() > 0 ? size.height() : own.height()};
    QPointF anchor = QPointF(object.number("x"), object.number("y")) - m_origin;
    if (m_grid.isSlanted())
        anchor = m_grid.project(anchor / m_grid.cell.height());
    const QPointF alignment = tileset.objectAlignment(m_grid.isSlanted());
    const QPointF corner(size.width() * (tileset.offset().x() / own.width() - alignment.x()),
                         size.height() * (tileset.offset().y() / own.height() - alignment.y()));
    // Tiled turns it about its position, and we about its top left.
    made.box = m_grid.cellsOfBox({anchor + QTransform().rotate(made.rotation).map(corner), size});

    Json &look = m_looks[{&tileset, tile.id, tint}];
    if (look.is_null()) {
        const Result<EntryArt> art = tileset.objectArt(tile.id, tint);
        TW_TRY(art);
        look = Json::object();
        writeKeys(artKeys(), *art, look);
    }
    made.look = look;
    if (const int turn = turnOfGid(gidOf(object)); turn != 0)
        made.look["turn"] = turn;
    if (!object.flag("visible", true))
        made.look["draw"] = false;
    return {};
}

void MapObjects::addFields(const Merged &merged, LevelObject &made)
{
    const Node object = merged.values;
    m_types.note(made.type);
    const auto add = [&](const std::string &name, const Json &value, std::optional<FieldKind> kind) {
        const std::string given = m_files.project().addField(made.fields, name, value);
        const std::optional<ObjectRef> ref = kind == FieldKind::Ref ? ObjectRef::of(value) : std::nullopt;
        if (ref && !m_ids.contains(ref->id))
            lose(Tr::tr("a property refers to an object that the map does not have"), object);
        m_types.note(made.type, given, kind);
    };
    if (const QString name = object.text("name"); !name.isEmpty())
        add("name", name.toStdString(), FieldKind::String);
    for (const auto &[name, value, kind] : merged.properties.all())
        add(name, value, kind);
    if (!object.flag("visible", true))
        add("visible", false, FieldKind::Bool);
    if (object.has("text")) {
        add("text", object["text"].text("text").toStdString(), FieldKind::Text);
        lose(Tr::tr("text objects keep their words in the field \"text\", but not their font, and are not drawn"),
             object);
    }
    if (object.number("opacity", 1) != 1)
        lose(Tr::tr("the opacity of single objects is not kept"), object);
}

/// We draw in the order of the list, so tile objects change places, but only if that changes the picture.
void MapObjects::sortTopDown(ObjectLayer &layer, const std::vector<double> &depths) const
{
    std::vector<int> drawn;
    std::vector<QRectF> boxes;
    for (int index = 0; index < layer.objects.size(); ++index) {
        const LevelObject &object = *layer.objects[index];
        const QRectF box = m_grid.objectBox(object.box);
        boxes.push_back(QTransform().rotate(object.rotation).mapRect(QRectF({}, box.size())).translated(box.topLeft()));
        if (!object.look.is_null())
            drawn.push_back(index);
    }
    constexpr size_t mostCompared = 4000;
    bool matters = drawn.size() > mostCompared;
    for (size_t later = 0; later < drawn.size() && !matters; ++later) {
        matters = std::ranges::any_of(std::span(drawn).first(later), [&](int earlier) {
            return depths[earlier] > depths[drawn[later]] && boxes[earlier].intersects(boxes[drawn[later]]);
        });
    }
    if (!matters)
        return;
    std::vector<int> sorted = drawn;
    std::ranges::stable_sort(sorted, {}, [&](int index) { return depths[index]; });
    const QList<ObjectPtr> before = layer.objects;
    for (size_t at = 0; at < sorted.size(); ++at)
        layer.objects[drawn[at]] = before[sorted[at]];
}

Result<ObjectLayer> MapObjects::read(Node layer, QRgb tint)
{
    ObjectLayer objects;
    std::vector<double> depths;
    for (const Node stored : layer.list("objects")) {
        TW_TRY(m_files.project().progress().check());
        const Result<Merged> merged = withTemplate(stored);
        TW_TRY(merged);
        const Node object = merged->values;
        LevelObject made{.id = idOf(stored), .type = object.text("type"), .rotation = object.number("rotation")};
        if (merged->tile) {
            TW_TRY(placeTile(object, *merged->tile, tint, made));
        } else {
            placeShape(object, made);
            if (gidOf(object) != 0) {
                made.box.translate(0, m_grid.isSlanted() ? 0 : -made.box.height());
                lose(Tr::tr("objects whose tile no tileset has became rectangles"), stored);
            }
        }
        made.box = {tidyCells(made.box.x()), tidyCells(made.box.y()), tidyCells(made.box.width()),
                    tidyCells(made.box.height())};
        if (!isWithinReach(made))
            return fail(
                m_file, stored.line(),
                Tr::tr("the object %1 reaches past the limit of %2 cells").arg(made.id).arg(limits::coordinate));
        addFields(*merged, made);
        objects.objects << std::make_shared<const LevelObject>(std::move(made));
        depths.push_back(object.number("y") + (m_grid.isSlanted() ? object.number("x") : 0));
    }
    if (layer.text("draworder") != u"index")
        sortTopDown(objects, depths);
    return objects;
}

} // namespace tw::tiled
