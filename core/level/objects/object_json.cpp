#include "core/level/objects/object_json.h"

#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/legend/keys/key_table.h"

#include <array>
#include <cmath>

namespace tw {
namespace {

const QStringList shapeWords{"rect", "ellipse", "point", "polygon", "line"};

QString readLook(ObjectLook &look, const Json &value)
{
    Json unknown = Json::object();
    return readMembers({"look", value}, unknown, [&](const KeyReader &member) -> std::optional<QString> {
        if (member.name == "turn")
            return member.number(look.turn, 0, 7);
        return readKey(artKeys(), look, member);
    });
}

bool isCoordinate(double number)
{
    return std::abs(number) <= limits::coordinate;
}

/// Takes an object's own keys out of its JSON, and notes the first that it refuses.
class ObjectKeys {
public:
    explicit ObjectKeys(Json &json) : m_json(json) {}

    std::optional<Json> take(const char *name)
    {
        const auto found = m_json.find(name);
        if (found == m_json.end())
            return {};
        std::optional<Json> value(std::in_place, std::move(*found));
        m_json.erase(found);
        return value;
    }

    std::optional<double> takeNumber(const char *name, int low)
    {
        const std::optional<Json> value = take(name);
        if (!value)
            return {};
        if (value->is_number() && value->get<double>() >= low && isCoordinate(value->get<double>()))
            return value->get<double>();
        refuse(
            Tr::tr("\"%1\" must be a number from %2 up to the limit of %3").arg(name).arg(low).arg(limits::coordinate));
        return 0;
    }

    void refuse(const QString &why)
    {
        if (cause.isEmpty())
            cause = why;
    }

    QString cause;

private:
    Json &m_json;
};

void readObjectBox(LevelObject &object, ObjectKeys &keys)
{
    const std::optional<double> x = keys.takeNumber("x", -limits::coordinate);
    const std::optional<double> y = keys.takeNumber("y", -limits::coordinate);
    if (!x || !y)
        keys.refuse(Tr::tr("it needs an \"x\" and a \"y\""));
    const auto optional = [&](const char *name, LevelObject::OptionalKey key, int low, double usual) {
        const std::optional<double> number = keys.takeNumber(name, low);
        object.statedDefaults |= number == usual ? key : 0;
        return number.value_or(usual);
    };
    object.box.moveTo(x.value_or(0), y.value_or(0));
    object.box.setWidth(optional("width", LevelObject::Width, 0, 1));
    object.box.setHeight(optional("height", LevelObject::Height, 0, 1));
    object.rotation = optional("rotation", LevelObject::Rotation, -limits::coordinate, 0);
}

void readObjectShape(LevelObject &object, ObjectKeys &keys)
{
    if (const std::optional<Json> shape = keys.take("shape")) {
        keys.refuse(KeyReader{"shape", *shape}.word(object.shape, shapeWords));
        object.statedDefaults |= object.shape == ObjectShape::Rect ? LevelObject::Shape : 0;
    }
    if (!object.hasPoints())
        return;
    const Json points = keys.take("points").value_or(Json());
    for (const Json &item : points) {
        if (const auto point = pointOfJson(item); point && isCoordinate(point->x()) && isCoordinate(point->y()))
            object.points << *point;
    }
    if (!points.is_array() || std::cmp_not_equal(object.points.size(), points.size()))
        keys.refuse(Tr::tr("a polygon or a line needs \"points\", as [[x, y], ...]"));
}

Json objectHead(const LevelObject &object)
{
    Json json = Json::object();
    json.get_ref<Json::object_t &>().reserve(object.fields.size() + 8);
    appendMember(json, "id", object.id);
    if (!object.type.isEmpty())
        appendMember(json, "type", object.type.toStdString());
    return json;
}

void appendObjectPlace(Json &json, const LevelObject &object, std::optional<int> flippedRows, StoredPaths &paths)
{
    const QRectF &box = object.box;
    const auto stated = [&](LevelObject::OptionalKey key) { return (object.statedDefaults & key) != 0; };
    appendMember(json, "x", numberJson(box.x()));
    appendMember(json, "y", numberJson(flippedRows ? *flippedRows - box.y() - box.height() : box.y()));
    if (box.width() != 1 || stated(LevelObject::Width))
        appendMember(json, "width", numberJson(box.width()));
    if (box.height() != 1 || stated(LevelObject::Height))
        appendMember(json, "height", numberJson(box.height()));
    if (object.rotation != 0 || stated(LevelObject::Rotation))
        appendMember(json, "rotation", numberJson(object.rotation));
    if (object.shape != ObjectShape::Rect || stated(LevelObject::Shape))
        appendMember(json, "shape", shapeWords[static_cast<int>(object.shape)].toStdString());
    if (object.hasPoints()) {
        Json points = Json::array();
        for (const QPointF point : object.points)
            points.push_back(pointJson(flippedRows ? QPointF(point.x(), box.height() - point.y()) : point));
        appendMember(json, "points", std::move(points));
    }
    if (object.look.is_object()) {
        Json look = object.look;
        if (const auto art = look.find("art"); art != look.end())
            *art = paths.of(displayText(*art));
        appendMember(json, "look", std::move(look));
    }
}

/// Leaves out those that would repeat one of the object's own keys.
void appendObjectFields(Json &json, const LevelObject &object, const Json &fields, bool withLayer)
{
    for (const auto &[name, value] : fields.items()) {
        if (!isObjectKey(name) || (name == "points" && !object.hasPoints()) || (name == "layer" && withLayer))
            appendMember(json, name, value);
    }
}

void mapNestedPoints(Json &value, const std::function<QPointF(QPointF)> &map)
{
    if (const std::optional<QPointF> point = pointOfJson(value)) {
        value = pointJson(map(*point));
    } else if (value.is_array()) {
        for (Json &item : value)
            mapNestedPoints(item, map);
    }
}

} // namespace

std::string StoredPaths::of(const QString &path)
{
    auto known = m_known.find(path);
    if (known == m_known.end())
        known = m_known.insert(path, relativeTo(m_owner, path).toStdString());
    return *known;
}

std::optional<ObjectLook> lookOf(const LevelObject &object)
{
    ObjectLook look;
    if (!object.look.is_object() || !readLook(look, object.look).isEmpty())
        return {};
    return look;
}

bool isObjectKey(std::string_view name)
{
    constexpr std::array<std::string_view, 11> keys{"id",       "type",  "x",      "y",    "width", "height",
                                                    "rotation", "shape", "points", "look", "layer"};
    return std::ranges::find(keys, name) != keys.end();
}

Result<LevelObject> objectOfJson(Json &json, const QString &file)
{
    if (!json.is_object())
        return fail(file, Tr::tr("an object must hold named values, in braces"));
    ObjectKeys keys(json);
    const std::optional<int> id = wholeNumber(keys.take("id").value_or(Json()), 0, std::numeric_limits<int>::max() / 2);
    if (!id)
        return fail(file, Tr::tr("an object needs an \"id\", a whole number up to the limit of %1")
                              .arg(std::numeric_limits<int>::max() / 2));
    LevelObject object{.id = *id};
    if (const std::optional<Json> type = keys.take("type"))
        keys.refuse(KeyReader{"type", *type}.text(object.type));
    readObjectBox(object, keys);
    readObjectShape(object, keys);
    if (std::optional<Json> look = keys.take("look"); look && !look->is_null()) {
        ObjectLook read;
        keys.refuse(readLook(read, *look));
        object.look = std::move(*look);
        if (keys.cause.isEmpty() && object.look.contains("art"))
            object.look["art"] = resolveBeside(file, read.art).toStdString();
    }
    if (!keys.cause.isEmpty())
        return fail(file, Tr::tr("object %1: %2").arg(QString::number(*id), keys.cause));
    appendMembers(object.fields, json);
    return object;
}

Json storedObjectJson(const LevelObject &object, StoredPaths &paths)
{
    Json json = objectHead(object);
    appendObjectPlace(json, object, {}, paths);
    appendObjectFields(json, object, object.fields, true);
    return json;
}

Json exportedObjectJson(const LevelObject &object, const ObjectType *type, const QString &layer,
                        std::optional<int> flippedRows, StoredPaths &paths)
{
    Json json = objectHead(object);
    appendObjectFields(json, object, exportedFields(object.fields, type, flippedRows), false);
    appendObjectPlace(json, object, flippedRows, paths);
    appendMember(json, "layer", layer.toStdString());
    return json;
}

Json exportedFields(Json fields, const ObjectType *type, std::optional<int> flippedRows)
{
    if (type)
        type->addDefaults(fields);
    if (type && flippedRows)
        mapPointFields(fields, *type, [&](QPointF point) { return QPointF(point.x(), *flippedRows - 1 - point.y()); });
    return fields;
}

void mapPointFields(Json &fields, const ObjectType &type, const std::function<QPointF(QPointF)> &map)
{
    for (const TypedField &field : type.fields) {
        if ((field.kind == FieldKind::Point || field.kind == FieldKind::Points) && fields.contains(field.name))
            mapNestedPoints(fields[field.name], map);
    }
}

} // namespace tw
