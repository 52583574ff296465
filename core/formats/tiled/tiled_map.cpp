#include "core/formats/tiled/tiled_map.h"

#include "core/base/json/json_writer.h"
#include "core/legend/object_type.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace tw {
namespace {

const char *tiledTypeOf(const Json &value)
{
    if (value.is_boolean())
        return "bool";
    if (!value.is_number())
        return "string";
    const bool fitsInt = value.is_number_integer() && std::abs(value.get<double>()) <= std::numeric_limits<int>::max();
    return fitsInt ? "int" : "float";
}

/// Without the noise that turning cells into pixels leaves.
Json tiledCoordinate(double pixels)
{
    return numberJson(std::round(pixels * 1e4) / 1e4);
}

} // namespace

void TiledObject::place(const QRectF &box)
{
    attributes["x"] = tiledCoordinate(box.x());
    attributes["y"] = tiledCoordinate(box.y());
    attributes["width"] = tiledCoordinate(box.width());
    attributes["height"] = tiledCoordinate(box.height());
}

const char *TiledObject::shapeName() const
{
    constexpr std::array names{"rectangle", "ellipse", "point", "polygon", "polyline"};
    return names[static_cast<size_t>(shape)];
}

Json TiledObject::pointsJson() const
{
    Json list = Json::array();
    for (const QPointF point : points)
        list.push_back({{"x", tiledCoordinate(point.x())}, {"y", tiledCoordinate(point.y())}});
    return list;
}

std::string TiledImage::source() const
{
    const QString first = path.section('/', 0, 0);
    const bool isDrive = first.size() == 2 && first.endsWith(':') && path.size() > 2;
    return (first.contains(':') && !isDrive ? QString("./" + path) : path).toStdString();
}

const char *TiledLayer::typeName() const
{
    if (image)
        return "imagelayer";
    return writeGids ? "tilelayer" : "objectgroup";
}

QSize TiledTileset::layout() const
{
    const int cropped = 2 * (extrusion - margin);
    return {(image.size.width() + cropped) / (tileSize.width() + 2 * extrusion),
            (image.size.height() + cropped) / (tileSize.height() + 2 * extrusion)};
}

Json TiledTileset::attributes() const
{
    return {{"firstgid", firstGid},
            {"name", name},
            {"tilewidth", tileSize.width()},
            {"tileheight", tileSize.height()},
            {"spacing", 2 * extrusion},
            {"margin", margin},
            {"tilecount", layout().width() * layout().height()},
            {"columns", layout().width()}};
}

Json TiledMap::attributes() const
{
    Json all{{"version", "1.8"}};
    all.update(orientation);
    all.update({{"renderorder", "right-down"},
                {"width", size.width()},
                {"height", size.height()},
                {"tilewidth", tileSize.width()},
                {"tileheight", tileSize.height()},
                {"infinite", false},
                {"nextlayerid", layers.size() + 1},
                {"nextobjectid", nextObjectId}});
    if (background)
        all["backgroundcolor"] = QStringLiteral("#%1").arg(*background & RGB_MASK, 6, 16, QChar('0')).toStdString();
    return all;
}

Json tiledProperty(const std::string &name, const Json &value)
{
    const bool asText = value.is_structured() || value.is_null();
    return {{"name", name}, {"type", tiledTypeOf(value)}, {"value", asText ? Json(toJsonText(value)) : value}};
}

Json tiledProperties(const Json &object)
{
    Json properties = Json::array();
    for (const auto &[name, value] : object.items())
        properties.push_back(tiledProperty(name, value));
    return properties;
}

TiledObject tiledObjectOf(const Json &object, std::initializer_list<std::string_view> skipped)
{
    TiledObject made;
    for (const auto &[key, value] : object.items()) {
        if (key == "type" || (key == "name" && value.is_primitive() && !value.is_null()))
            made.attributes[key] = displayText(value).toStdString();
        if (key != "type" && std::ranges::find(skipped, std::string_view(key)) == skipped.end())
            made.properties.push_back(tiledProperty(key, value));
    }
    return made;
}

namespace {

QStringList renameProperties(Json &properties, const QStringList &taken)
{
    QStringList renamed;
    for (Json &property : properties) {
        const QString name = displayText(property["name"]);
        if (!taken.contains(name))
            continue;
        std::string free = name.toStdString();
        while (
            std::any_of(properties.begin(), properties.end(), [&](const Json &other) { return other["name"] == free; }))
            free += '_';
        property["name"] = free;
        renamed << name;
    }
    return renamed;
}

} // namespace

void renameForPygame(Json &properties, PropertyOwner owner)
{
    static const QStringList ofObjects{"closed",   "id",         "name",    "width",    "height",
                                       "rotation", "gid",        "visible", "template", "image",
                                       "parent",   "properties", "type",    "x",        "y"};
    static const QStringList ofOthers{"color",     "data",        "draworder",   "filename", "images",     "layers",
                                      "offsetx",   "offsety",     "opacity",     "source",   "tileheight", "tilesets",
                                      "tilewidth", "orientation", "renderorder", "trans",    "version",    "objects"};
    static const QStringList ofAll = ofObjects + ofOthers;
    renameProperties(properties, owner == PropertyOwner::Object ? ofObjects : ofAll);
}

QStringList renameForPhaser(Json &properties)
{
    static const QStringList ofSprites =
        QString("active alpha angle anims blendMode body cameraFilter data depth destroy displayHeight displayList "
                "displayOriginX displayOriginY displayWidth emit filters flipX flipY frame input lighting mask on "
                "originX originY parentContainer pipeline play renderFlags rotation scale scaleX scaleY scene "
                "scrollFactorX scrollFactorY stop texture tint tintBottomLeft tintBottomRight tintFill "
                "tintTopLeft tintTopRight alphaBottomLeft alphaBottomRight alphaTopLeft alphaTopRight update visible")
            .split(u' ');
    return renameProperties(properties, ofSprites);
}

} // namespace tw
