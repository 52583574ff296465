#include "core/formats/ldtk/writer/ldtk_fields.h"

#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_remarks.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace tw {
namespace {

FieldKind plainKindOf(const Json &value)
{
    if (value.is_boolean())
        return FieldKind::Bool;
    if (!value.is_number())
        return ObjectRef::of(value) ? FieldKind::Ref : FieldKind::String;
    return value.is_number_integer() && std::abs(value.get<double>()) <= std::numeric_limits<int>::max()
               ? FieldKind::Int
               : FieldKind::Float;
}

FieldKind widerKind(FieldKind one, FieldKind other)
{
    const auto isNumber = [](FieldKind kind) { return kind == FieldKind::Int || kind == FieldKind::Float; };
    return one == other ? one : isNumber(one) && isNumber(other) ? FieldKind::Float : FieldKind::String;
}

bool fitsLdtkField(TypedField field, const Json &value)
{
    field.min.reset();
    field.max.reset();
    return field.allows(value) && !(field.list && field.kind == FieldKind::Points);
}

bool hasFractionalPoint(const Json &value)
{
    return value.is_array() ? std::any_of(value.begin(), value.end(), hasFractionalPoint)
                            : value.get<double>() != std::floor(value.get<double>());
}

Json ldtkEditorValue(const char *tag, Json value)
{
    return {{"id", tag}, {"params", Json::array({std::move(value)})}};
}

Json ldtkFieldJson(const std::string &identifier, qint64 uid, const std::string &shown, const std::string &type)
{
    static const Json constants = Json::parse(R"({
        "isArray": false, "canBeNull": true, "doc": null, "arrayMinLength": null, "arrayMaxLength": null, "min": null,
        "max": null, "regex": null, "acceptFileTypes": null, "defaultOverride": null, "textLanguageMode": null,
        "tilesetUid": null, "editorDisplayMode": "NameAndValue", "editorDisplayScale": 1, "editorDisplayPos": "Above",
        "editorLinkStyle": "StraightArrow", "editorAlwaysShow": false, "editorShowInWorld": true,
        "editorCutLongValues": true, "useForSmartColor": false, "exportToToc": false, "searchable": false,
        "symmetricalRef": false, "autoChainRef": true, "allowOutOfLevelRef": true, "allowedRefs": "Any",
        "allowedRefTags": []})");
    Json definition{{"identifier", identifier}, {"uid", uid}, {"__type", shown}, {"type", type}};
    definition.update(constants);
    return definition;
}

} // namespace

const LdtkEnums::Enum &LdtkEnums::of(const TypedField &field, LdtkLedger &ledger)
{
    if (const auto known = std::ranges::find(m_enums, field.values, &Enum::values); known != m_enums.end())
        return *known;
    Enum made{m_names.take(QString::fromStdString(field.name), "Enum", ledger), ledger.takeUid(), field.values, {}};
    LdtkNames ids;
    for (const Json &value : field.values)
        made.ids.push_back(ids.take(displayText(value), "value", ledger, LdtkNames::Use::Key));
    return m_enums.emplace_back(std::move(made));
}

Json LdtkEnums::definitions() const
{
    Json all = Json::array();
    for (const Enum &each : m_enums) {
        Json values = Json::array();
        for (const std::string &id : each.ids)
            values.push_back({{"id", id}, {"tileRect", nullptr}, {"color", 0x8899AA}});
        all.push_back({{"identifier", each.identifier},
                       {"uid", each.uid},
                       {"values", std::move(values)},
                       {"iconTilesetUid", nullptr},
                       {"externalRelPath", nullptr},
                       {"externalFileChecksum", nullptr},
                       {"tags", Json::array()}});
    }
    return all;
}

LdtkFields::Field &LdtkFields::fieldNamed(const std::string &key, const ObjectType *type)
{
    if (const auto known = std::ranges::find(m_fields, key, &Field::key); known != m_fields.end())
        return *known;
    const TypedField *described = type ? type->field(key) : nullptr;
    m_fields.push_back({.key = key, .described = described ? std::optional(*described) : std::nullopt});
    return m_fields.back();
}

void LdtkFields::add(const Json &values, const ObjectType *type, LdtkLedger &ledger)
{
    if (type) {
        for (const TypedField &described : type->fields)
            fieldNamed(described.name, type);
    }
    for (const auto &[key, value] : values.items()) {
        Field &field = fieldNamed(key, type);
        if (value.is_null())
            continue;
        field.seen = widerKind(field.seen.value_or(plainKindOf(value)), plainKindOf(value));
        field.hasNonText = field.hasNonText || !value.is_string();
        field.hasTextLikeJson = field.hasTextLikeJson || (value.is_string() && parseJson(displayText(value), {}));
        if (field.described && !fitsLdtkField(*field.described, value))
            field.described.reset();
        const FieldKind kind = field.described ? field.described->kind : FieldKind::String;
        if ((kind == FieldKind::Point || kind == FieldKind::Points) && hasFractionalPoint(value))
            ledger.lose(Tr::tr("LDtk's points lie on whole cells, so those of these fields were rounded"),
                        QString::fromStdString(key));
    }
}

void LdtkFields::settle(LdtkEnums &enums, LdtkLedger &ledger)
{
    LdtkNames names;
    for (Field &field : m_fields) {
        field.identifier = names.take(QString::fromStdString(field.key), "field", ledger, LdtkNames::Use::Key);
        field.uid = ledger.takeUid();
        field.kind = field.described ? field.described->kind : field.seen.value_or(FieldKind::String);
        field.isList = field.described && (field.described->list || field.kind == FieldKind::Points);
        if (field.kind == FieldKind::Points)
            field.kind = FieldKind::Point;
        if (field.kind == FieldKind::Enum)
            field.choices = &enums.of(*field.described, ledger);
    }
}

std::string LdtkFields::Field::typeName() const
{
    // In the order of FieldKind.
    constexpr std::array<const char *, 11> names{"Bool",  "Int",      "Float", "String", "Multilines", "LocalEnum.",
                                                 "Color", "FilePath", "Point", "Point",  "EntityRef"};
    const std::string name = names.at(static_cast<size_t>(kind)) + (choices ? choices->identifier : "");
    return isList ? "Array<" + name + '>' : name;
}

std::pair<Json, Json> LdtkFields::Field::item(const Json &value, const LdtkRefLookup &lookUp) const
{
    if (value.is_null())
        return {kind == FieldKind::Bool ? Json(false) : Json(), Json()};
    switch (kind) {
    case FieldKind::Bool:
        return {value, ldtkEditorValue("V_Bool", value)};
    case FieldKind::Int:
    case FieldKind::Float:
        return {value, ldtkEditorValue(kind == FieldKind::Int ? "V_Int" : "V_Float", value)};
    case FieldKind::Enum: {
        const std::string &id =
            choices->ids[std::find(choices->values.begin(), choices->values.end(), value) - choices->values.begin()];
        return {id, ldtkEditorValue("V_String", id)};
    }
    case FieldKind::Color: {
        const QRgb color = ColorKey::parse(displayText(value))->color() & ~alphaChannel;
        return {ldtkColor(color), ldtkEditorValue("V_Int", color)};
    }
    case FieldKind::Point:
    case FieldKind::Points: {
        const auto whole = [&](size_t axis) { return qRound(std::clamp(value[axis].get<double>(), -1e9, 1e9)); };
        return {Json{{"cx", whole(0)}, {"cy", whole(1)}},
                ldtkEditorValue("V_String", std::to_string(whole(0)) + ',' + std::to_string(whole(1)))};
    }
    case FieldKind::Ref: {
        const Json target = lookUp ? lookUp(*ObjectRef::of(value)) : Json();
        return {target, target.is_null() ? Json() : ldtkEditorValue("V_String", target["entityIid"])};
    }
    case FieldKind::String:
    case FieldKind::Text:
    case FieldKind::File:
        break;
    }
    // The editor keeps line breaks and backslashes escaped once more.
    QString text = displayText(value);
    const std::string plain = text.toStdString();
    return {plain, ldtkEditorValue("V_String", text.replace(u'\\', "\\\\").replace(u'\n', "\\n").toStdString())};
}

Json LdtkFields::definitions() const
{
    constexpr std::array<const char *, 11> types{"F_Bool",  "F_Int",  "F_Float", "F_String", "F_Text",     "F_Enum",
                                                 "F_Color", "F_Path", "F_Point", "F_Point",  "F_EntityRef"};
    Json all = Json::array();
    for (const Field &field : m_fields) {
        const std::string type = types.at(static_cast<size_t>(field.kind)) +
                                 (field.choices ? '(' + std::to_string(field.choices->uid) + ')' : "");
        Json definition = ldtkFieldJson(field.identifier, field.uid, field.typeName(), type);
        definition["isArray"] = field.isList;
        definition["canBeNull"] = field.kind != FieldKind::Bool && !(field.described && field.described->required);
        if (field.kind == FieldKind::String && field.hasNonText && !field.hasTextLikeJson && !field.isList)
            definition["doc"] = ldtk_remarks::json;
        if (field.kind == FieldKind::Point)
            definition["editorDisplayMode"] = field.isList ? "PointPath" : "PointStar";
        else if (field.kind == FieldKind::Ref)
            definition["editorDisplayMode"] = "RefLinkBetweenCenters";
        if (const std::optional<TypedField> &described = field.described) {
            definition["min"] = described->min ? numberJson(*described->min) : Json();
            definition["max"] = described->max ? numberJson(*described->max) : Json();
            if (described->defaultValue && !field.isList && field.kind != FieldKind::Point &&
                fitsLdtkField(*described, *described->defaultValue))
                definition["defaultOverride"] = field.item(*described->defaultValue, {}).second;
        }
        all.push_back(std::move(definition));
    }
    return all;
}

Json LdtkFields::instances(const Json &values, const LdtkRefLookup &lookUp) const
{
    Json all = Json::array();
    for (const Field &field : m_fields) {
        const Json given = values.value(field.key, Json());
        Json value = Json::array();
        Json editorValues = Json::array();
        for (const Json &each : field.isList ? given : Json::array({given})) {
            auto [forGames, forEditor] = field.item(each, lookUp);
            value.push_back(std::move(forGames));
            if (field.isList || !forEditor.is_null())
                editorValues.push_back(std::move(forEditor));
        }
        all.push_back({{"__identifier", field.identifier},
                       {"__type", field.typeName()},
                       {"__value", field.isList ? value : value.front()},
                       {"__tile", nullptr},
                       {"defUid", field.uid},
                       {"realEditorValues", std::move(editorValues)}});
    }
    return all;
}

Json LdtkFields::lookDefinition(qint64 uid, qint64 tileset)
{
    Json definition = ldtkFieldJson("look", uid, "Tile", "F_Tile");
    definition.update({{"tilesetUid", tileset}, {"editorDisplayMode", "EntityTile"}, {"doc", ldtk_remarks::look}});
    return definition;
}

Json LdtkFields::lookInstance(qint64 uid, const Json &tileRect)
{
    Json editorValues = Json::array();
    if (!tileRect.is_null())
        editorValues.push_back(ldtkEditorValue("V_String", tileRect["x"].dump() + ',' + tileRect["y"].dump() + ',' +
                                                               tileRect["w"].dump() + ',' + tileRect["h"].dump()));
    return {{"__identifier", "look"}, {"__type", "Tile"}, {"__value", tileRect},
            {"__tile", tileRect},     {"defUid", uid},    {"realEditorValues", std::move(editorValues)}};
}

} // namespace tw
