#include "core/formats/ldtk/reader/ldtk_entity_reader.h"

#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_remarks.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace tw {
namespace {

/// "Int" of "Array<Int>".
QString ldtkItemType(const QString &type)
{
    return type.startsWith(u"Array<") ? type.sliced(6).chopped(type.endsWith(u'>') ? 1 : 0) : type;
}

bool isRespelled(LdtkNode entity)
{
    return entity["doc"].text().startsWith(ldtk_remarks::typeOf(entity["identifier"].text()));
}

QString ldtkTypeName(LdtkNode entity)
{
    const QString identifier = entity["identifier"].text();
    return isRespelled(entity) ? entity["doc"].text().sliced(ldtk_remarks::typeOf(identifier).size()) : identifier;
}

/// Whether an export of ours added the field, which is then none of the game's.
bool isAddedField(LdtkNode field, LdtkNode entity)
{
    return field["doc"].text() == ldtk_remarks::look || (isRespelled(entity) && field["identifier"].text() == u"type");
}

} // namespace

LdtkEntityReader::LdtkEntityReader(LdtkNode definitions, int grid, const LdtkTilesets &tilesets,
                                   ImportedProject &project)
    : m_definitions(definitions), m_grid(grid), m_tilesets(tilesets), m_project(project), m_art(tilesets, project)
{
    if (std::vector<TypedField> fields = typedFields(definitions["levelFields"], {}); !fields.empty()) {
        m_types.emplace_back().name = levelTypeName.toString();
        m_types.back().fields = std::move(fields);
    }
    for (const LdtkNode entity : definitions["entities"].items()) {
        m_entities.emplace(entity["uid"].uid(), entity);
        const QString name = ldtkTypeName(entity);
        if (!name.isEmpty() && name != levelTypeName && std::ranges::count(m_types, name, &ObjectType::name) == 0)
            m_types.push_back(typeOf(entity));
        else
            project.lose(Tr::tr("an entity whose name is taken gets no type"), project.source(), 0, name);
    }
}

QSize LdtkEntityReader::sizeOf(LdtkNode entity, LdtkNode definition) const
{
    const auto side = [&](const char *key) {
        return entity[key].orElse(definition[key]).whole(m_grid, 1, limits::imageSide);
    };
    return {side("width"), side("height")};
}

ObjectType LdtkEntityReader::typeOf(LdtkNode entity)
{
    ObjectType type;
    type.name = ldtkTypeName(entity);
    type.color = entity["color"].color();
    const QSize size = sizeOf({}, entity);
    if (size != QSize(m_grid, m_grid))
        type.size = QSizeF(size) / m_grid;
    type.fields = typedFields(entity["fieldDefs"], entity);
    if (!entity["tags"].items().empty())
        type.unknownFields["tags"] = entity["tags"].json();
    const std::optional<LdtkTileRect> tile = LdtkTileRect::ofDefinition(entity, m_tilesets);
    if (const auto fitted = tile ? m_art.fit(entity, *tile, size, false) : std::nullopt) {
        type.art = fitted->art.name;
        type.frame = fitted->frame;
        type.anchor = ArtAnchor::TopLeft;
        type.offset = fitted->offset;
    }
    return type;
}

std::vector<TypedField> LdtkEntityReader::typedFields(LdtkNode definitions, LdtkNode owner)
{
    std::vector<TypedField> fields;
    Json names = Json::object();
    for (const LdtkNode definition : definitions.items()) {
        if (isAddedField(definition, owner)) {
            m_addedFields << definition["uid"].uid();
            continue;
        }
        std::string name = definition["identifier"].text().toStdString();
        if (!owner.isNull())
            name = m_project.addField(names, name, nullptr);
        if (definition["doc"].text() == ldtk_remarks::json) {
            m_jsonFields << definition["uid"].uid();
            continue;
        }
        std::optional<TypedField> field = typedField(definition, owner);
        if (field && !name.empty() && std::ranges::count(fields, name, &TypedField::name) == 0) {
            field->name = name;
            fields.push_back(std::move(*field));
        }
    }
    return fields;
}

std::optional<TypedField> LdtkEntityReader::typedField(LdtkNode definition, LdtkNode owner)
{
    using enum FieldKind;
    static const QHash<QString, FieldKind> kinds{{"Int", Int},        {"Float", Float},     {"Bool", Bool},
                                                 {"String", String},  {"Multilines", Text}, {"Color", Color},
                                                 {"FilePath", File},  {"Point", Point},     {"EntityRef", Ref},
                                                 {"LocalEnum", Enum}, {"ExternEnum", Enum}};
    const QString type = ldtkItemType(definition["__type"].text());
    const auto kind = kinds.constFind(type.section(u'.', 0, 0));
    if (kind == kinds.constEnd())
        return {};
    TypedField field{.kind = definition["type"].text() == u"F_Text" ? Text : *kind,
                     .list = definition["isArray"].flag()};
    if (field.kind == Point && std::exchange(field.list, false))
        field.kind = Points;
    if (field.kind == Int || field.kind == Float) {
        if (!definition["min"].isNull())
            field.min = definition["min"].real(0, -1e300, 1e300);
        if (!definition["max"].isNull())
            field.max = definition["max"].real(0, field.min.value_or(-1e300), 1e300);
    }
    for (const char *list : {"enums", "externalEnums"}) {
        for (const LdtkNode described : m_definitions[list].items()) {
            if (field.kind != Enum || !field.values.empty() || described["identifier"].text() != type.section(u'.', 1))
                continue;
            for (const LdtkNode value : described["values"].items())
                field.values.push_back(value["id"].text().toStdString());
        }
    }
    if (field.kind == Enum && field.values.empty())
        field.kind = String;
    if (field.kind == Ref)
        field.to = targetsOf(definition, owner);

    const LdtkNode given = definition["defaultOverride"]["params"].at(0);
    const bool isNeeded = !definition["canBeNull"].flag(true);
    Json usual = field.kind == Point ? Json() : valueOf(given, type, {});
    if (usual.is_null() && field.kind == Bool)
        usual = false;
    else if (usual.is_null() && isNeeded && (field.kind == Int || field.kind == Float))
        usual = 0;
    if (!usual.is_null() && field.allows(usual))
        field.defaultValue.emplace(std::move(usual));
    field.required = isNeeded && !field.defaultValue && !definition["isArray"].flag();
    return field;
}

QStringList LdtkEntityReader::targetsOf(LdtkNode field, LdtkNode owner) const
{
    const QString allowed = field["allowedRefs"].text();
    QStringList names;
    for (const LdtkNode entity : m_definitions["entities"].items()) {
        const bool sharesTag = std::ranges::any_of(entity["tags"].items(), [&](LdtkNode tag) {
            return std::ranges::count(field["allowedRefTags"].items(), tag.text(), &LdtkNode::text) > 0;
        });
        if ((allowed == u"OnlySame" && entity["uid"].uid() == owner["uid"].uid()) ||
            (allowed == u"OnlyTags" && sharesTag) ||
            (allowed == u"OnlySpecificEntity" && entity["uid"].uid() == field["allowedRefsEntityUid"].uid()))
            names << ldtkTypeName(entity);
    }
    return names;
}

void LdtkEntityReader::numberEntities(LdtkNode level, const QString &levelName)
{
    ObjectId id = 0;
    const std::vector<LdtkNode> layers = level["layerInstances"].items();
    for (const LdtkNode layer : std::views::reverse(layers)) {
        for (const LdtkNode entity : layer["entityInstances"].items())
            m_byIid.insert(entity["iid"].text(), {++id, levelName});
    }
}

Json LdtkEntityReader::valueOf(LdtkNode value, const QString &type, const Place &place)
{
    if (value.isNull())
        return nullptr;
    if (type.startsWith(u"Array<")) {
        Json items = Json::array();
        const QString itemType = ldtkItemType(type);
        for (const LdtkNode item : value.items()) {
            if (!item.isNull() || itemType != u"Point")
                items.push_back(valueOf(item, itemType, place));
        }
        return items;
    }
    if (type == u"Color")
        return colorText(value.color().value_or(alphaChannel)).toStdString();
    if (type == u"Point")
        return pointJson(QPointF(value["cx"].real(), value["cy"].real()) * place.cells);
    if (type == u"EntityRef") {
        const auto target = m_byIid.constFind(value["entityIid"].text());
        if (target != m_byIid.constEnd())
            return ObjectRef{target->id, target->level == place.level ? QString() : target->level}.toJson();
        m_project.lose(Tr::tr("a reference to an entity that is gone is left out"), m_project.source(), 0, place.level);
        return nullptr;
    }
    if (const auto tile = type == u"Tile" ? LdtkTileRect::of(value) : std::nullopt) {
        const LdtkTileset *tileset = m_tilesets.find(tile->tileset);
        return {{"art", tileset ? Json(tileset->art.name.toStdString()) : Json()},
                {"frame", {tile->frame.x(), tile->frame.y(), tile->frame.width(), tile->frame.height()}}};
    }
    return value.json();
}

Json LdtkEntityReader::fieldsOf(LdtkNode owner, const Place &place, bool isEntity)
{
    Json named = Json::object();
    for (const LdtkNode field : owner["fieldInstances"].items()) {
        const std::string name = field["__identifier"].text().toStdString();
        Json value = valueOf(field["__value"], field["__type"].text(), place);
        if (m_addedFields.contains(field["defUid"].uid()))
            continue;
        if (m_jsonFields.contains(field["defUid"].uid()) && value.is_string()) {
            if (const Result<JsonFile> parsed = parseJson(displayText(value), {}))
                value = parsed->root;
        }
        if (isEntity)
            m_project.addField(named, name, std::move(value));
        else
            named[name] = std::move(value);
    }
    Json fields = Json::object();
    for (auto field = named.begin(); field != named.end(); ++field) {
        if (!field->is_null())
            appendMember(fields, field.key(), std::move(*field));
    }
    return fields;
}

Json LdtkEntityReader::propertiesOf(LdtkNode level, const QString &levelName)
{
    return fieldsOf(level, {levelName}, false);
}

ObjectLayer LdtkEntityReader::objectsOf(LdtkNode layer, const QString &levelName, ObjectId &lastId)
{
    const Place place{levelName, 1.0 * layer["__gridSize"].whole(m_grid, 1) / m_grid};
    ObjectLayer objects;
    for (const LdtkNode entity : layer["entityInstances"].items()) {
        const auto known = m_entities.find(entity["defUid"].uid());
        const LdtkNode definition = known == m_entities.end() ? LdtkNode() : known->second;
        const QSize size = sizeOf(entity, definition);
        const QPointF pivot(entity["__pivot"].at(0).orElse(definition["pivotX"]).real(0, 0, 1) * size.width(),
                            entity["__pivot"].at(1).orElse(definition["pivotY"]).real(0, 0, 1) * size.height());
        LevelObject object{.id = ++lastId,
                           .type = isRespelled(definition)
                                       ? ldtkTypeName(definition)
                                       : entity["__identifier"].orElse(definition["identifier"]).text(),
                           .box = {(entity["px"].point() - pivot) / m_grid, QSizeF(size) / m_grid},
                           .fields = fieldsOf(entity, place, true)};
        if (std::max(std::abs(object.box.x()), std::abs(object.box.y())) > limits::coordinate) {
            m_project.lose(Tr::tr("an entity past the limit of coordinates is moved to the level's corner"),
                           m_project.source(), 0, levelName);
            object.box.moveTo(0, 0);
        }
        if (definition["renderMode"].text() == u"Ellipse")
            object.shape = ObjectShape::Ellipse;

        const std::optional<LdtkTileRect> usual = LdtkTileRect::ofDefinition(definition, m_tilesets);
        const std::optional<LdtkTileRect> own = LdtkTileRect::of(entity["__tile"]);
        const std::optional<LdtkTileRect> &tile = own ? own : usual;
        const bool differs = tile && (tile != usual || size != sizeOf({}, definition));
        if (const auto fitted = differs ? m_art.fit(definition, *tile, size, true) : std::nullopt) {
            object.look = {{"art", fitted->art.path.toStdString()}};
            if (const std::optional<QRect> &frame = fitted->frame)
                object.look["frame"] = {frame->x(), frame->y(), frame->width(), frame->height()};
        }
        objects.objects.push_back(std::make_shared<const LevelObject>(std::move(object)));
    }
    return objects;
}

} // namespace tw
