#include "core/formats/tiled/tiled_map.h"

#include "core/base/json_writer.h"

#include <algorithm>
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

} // namespace

void TiledObject::place(const QRectF &box)
{
    attributes["x"] = qRound64(box.x());
    attributes["y"] = qRound64(box.y());
    attributes["width"] = qRound64(box.width());
    attributes["height"] = qRound64(box.height());
}

Json TiledTileset::attributes() const
{
    const int columns = image.size.width() / tileSize.width();
    return {{"firstgid", firstGid},
            {"name", name},
            {"tilewidth", tileSize.width()},
            {"tileheight", tileSize.height()},
            {"spacing", 0},
            {"margin", 0},
            {"tilecount", columns * (image.size.height() / tileSize.height())},
            {"columns", columns}};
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
                {"nextlayerid", objectLayers.size() + (backdrop ? 1 : 0) + (groundRow ? 1 : 0) + 1},
                {"nextobjectid", objectCount + 1}});
    return all;
}

Json tiledProperties(const Json &object)
{
    Json properties = Json::array();
    for (const auto &[name, value] : object.items()) {
        const bool asText = value.is_structured() || value.is_null();
        properties.push_back(
            {{"name", name}, {"type", tiledTypeOf(value)}, {"value", asText ? Json(toJsonText(value)) : value}});
    }
    return properties;
}

TiledObject tiledObjectOf(const Json &object, std::initializer_list<std::string_view> skipped)
{
    TiledObject made{{{"name", ""},
                      {"type", ""},
                      {"x", 0},
                      {"y", 0},
                      {"width", 0},
                      {"height", 0},
                      {"rotation", 0},
                      {"visible", true}}};
    for (const auto &[key, value] : object.items()) {
        if (key == "type")
            made.attributes["type"] = displayText(value).toStdString();
        else if (std::ranges::find(skipped, std::string_view(key)) == skipped.end())
            appendMember(made.properties, key, value);
    }
    return made;
}

} // namespace tw
