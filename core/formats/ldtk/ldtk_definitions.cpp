#include "core/formats/ldtk/ldtk_definitions.h"

#include "core/base/json_writer.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace tw {
namespace {

constexpr int largestLdtkNumber = std::numeric_limits<int>::max();
constexpr qsizetype mostRemapsListed = 20;

/// Spelled as in the level's JSON, where 1.0 is 1.
std::string ldtkValueText(const Json &value)
{
    return toJsonText(value, {.php = value.is_number()});
}

std::string ldtkFieldType(const Json &value)
{
    if (value.is_boolean())
        return "Bool";
    if (!value.is_number())
        return "String";
    return value.is_number_integer() && std::abs(value.get<double>()) <= largestLdtkNumber ? "Int" : "Float";
}

std::string widerLdtkType(const std::string &known, const std::string &other)
{
    if (known.empty() || known == other)
        return other;
    const auto isNumber = [](const std::string &type) { return type == "Int" || type == "Float"; };
    return isNumber(known) && isNumber(other) ? "Float" : "String";
}

QString ldtkEntityName(const ObjectKind &kind, const LegendEntry &entry)
{
    return kind.fields.contains("type") ? displayText(kind.fields["type"]) : entry.label();
}

bool isPlacementKey(const std::string &key, const ObjectKind &kind)
{
    return key == "x" || key == "y" || (kind.merge != Merge::None && (key == "width" || key == "height"));
}

} // namespace

std::string LdtkNames::take(const QString &wanted, const QString &fallback)
{
    QString base;
    for (const QChar character : wanted.normalized(QString::NormalizationForm_KD))
        if (!character.isMark())
            base += character.unicode() < 128 && character.isLetterOrNumber() ? character : QChar(u'_');
    if (base.count(u'_') == base.size())
        base = fallback;
    else if (base.front().isDigit())
        base.prepend(u'_');
    QString name = base;
    // Starting from the count keeps thousands of equal names from taking quadratic time.
    for (qsizetype number = std::max<qsizetype>(2, m_taken.size()); m_taken.contains(name.toLower()); ++number)
        name = base + u'_' + QString::number(number);
    m_taken.insert(name.toLower());
    return name.toStdString();
}

std::string ldtkColor(QRgb color)
{
    return QString::asprintf("#%06X", color & 0xFFFFFF).toStdString();
}

void LdtkValues::add(const Json &value, const QString &name, QRgb color)
{
    std::string text = ldtkValueText(value);
    if (!m_byText.try_emplace(text, m_values.size()).second)
        return;
    const double number = value.is_number() ? value.get<double>() : -1;
    const bool fits = number >= 0 && number <= largestLdtkNumber && number == std::floor(number);
    m_values.push_back({std::move(text), name, color, fits ? static_cast<int>(number) : -1});
}

Diagnostics LdtkValues::settle(const QString &file)
{
    std::set<int> used{0};
    for (const Value &value : m_values)
        used.insert(value.number);
    int next = *used.rbegin() < largestLdtkNumber / 2 ? *used.rbegin() : 0;
    QStringList remaps;
    for (Value &value : m_values) {
        if (value.number >= 0)
            continue;
        while (used.contains(next))
            ++next;
        value.number = next++;
        if (remaps.size() < mostRemapsListed)
            remaps.append(QString::fromStdString(value.text) + " -> " + QString::number(value.number));
        else if (remaps.size() == mostRemapsListed)
            remaps.append("...");
    }
    if (remaps.isEmpty())
        return {};
    return {warning(
        file,
        Tr::tr("LDtk holds only whole numbers from 0 up, so these values were remapped: %1").arg(remaps.join(", ")))};
}

int LdtkValues::numberOf(const Json &value) const
{
    return m_values[m_byText.at(ldtkValueText(value))].number;
}

Json LdtkValues::definitions() const
{
    Json all = Json::array();
    LdtkNames names;
    for (const Value &value : m_values) {
        if (value.number == 0)
            continue;
        const Json identifier = value.name.isEmpty() ? Json() : Json(names.take(value.name, "value"));
        all.push_back({{"value", value.number},
                       {"identifier", identifier},
                       {"color", ldtkColor(value.color)},
                       {"tile", nullptr},
                       {"groupUid", 0}});
    }
    return all;
}

void LdtkEntities::add(const ObjectKind &kind, const LegendEntry &entry, QRgb color)
{
    const auto [found, isNew] = m_entities.try_emplace(ldtkEntityName(kind, entry));
    Entity &entity = found->second;
    if (isNew)
        entity = {m_names.take(found->first, "object"), m_nextUid++, color, false, {}, {}};
    entity.resizable = entity.resizable || kind.merge != Merge::None;
    for (const auto &[key, value] : kind.fields.items()) {
        // A type that had to be respelled is kept as a field, so that the game can still read it.
        if (isPlacementKey(key, kind) || (key == "type" && value == entity.identifier))
            continue;
        auto field = std::ranges::find(entity.fields, key, &Field::key);
        if (field == entity.fields.end())
            field = entity.fields.insert(
                field, {key, entity.fieldNames.take(QString::fromStdString(key), "field"), m_nextUid++, {}});
        if (!value.is_null())
            field->type = widerLdtkType(field->type, ldtkFieldType(value));
    }
}

Json LdtkEntities::fieldDefinition(const Field &field)
{
    static const Json constants = Json::parse(R"({
        "isArray": false, "doc": null, "arrayMinLength": null, "arrayMaxLength": null, "min": null, "max": null,
        "regex": null, "acceptFileTypes": null, "defaultOverride": null, "textLanguageMode": null, "tilesetUid": null,
        "editorDisplayMode": "NameAndValue", "editorDisplayScale": 1, "editorDisplayPos": "Above",
        "editorLinkStyle": "StraightArrow", "editorAlwaysShow": false, "editorShowInWorld": true,
        "editorCutLongValues": true, "useForSmartColor": false, "exportToToc": false, "searchable": false,
        "symmetricalRef": false, "autoChainRef": true, "allowOutOfLevelRef": true, "allowedRefs": "OnlySame",
        "allowedRefTags": []})");
    const std::string type = field.type.empty() ? "String" : field.type;
    Json definition{{"identifier", field.identifier},
                    {"uid", field.uid},
                    {"__type", type},
                    {"type", "F_" + type},
                    {"canBeNull", type != "Bool"}};
    definition.update(constants);
    return definition;
}

Json LdtkEntities::definitions() const
{
    static const Json constants = Json::parse(R"({
        "tags": [], "exportToToc": false, "allowOutOfBounds": false, "doc": null, "keepAspectRatio": false,
        "tileOpacity": 1, "fillOpacity": 1, "lineOpacity": 1, "hollow": false, "renderMode": "Rectangle",
        "showName": true, "tilesetId": null, "tileRenderMode": "FitInside", "tileRect": null, "uiTileRect": null,
        "nineSliceBorders": [], "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne",
        "pivotX": 0, "pivotY": 0, "fieldDefs": []})");
    Json all = Json::array();
    for (const auto &[name, entity] : m_entities) {
        Json definition{{"identifier", entity.identifier},
                        {"uid", entity.uid},
                        {"width", m_gridSize},
                        {"height", m_gridSize},
                        {"resizableX", entity.resizable},
                        {"resizableY", entity.resizable},
                        {"color", ldtkColor(entity.color)}};
        definition.update(constants);
        for (const Field &field : entity.fields)
            definition["fieldDefs"].push_back(fieldDefinition(field));
        all.push_back(std::move(definition));
    }
    return all;
}

Json LdtkEntities::fieldInstance(const Field &field, const Json &object)
{
    const std::string type = field.type.empty() ? "String" : field.type;
    Json value = object.value(field.key, Json());
    if (type == "Bool" && value.is_null())
        value = false;
    if (type == "String" && !value.is_null())
        value = displayText(value).toStdString();
    // Games read __value, but the LDtk editor reads only this.
    Json editorValues = Json::array();
    if (!value.is_null())
        editorValues.push_back({{"id", "V_" + type}, {"params", Json::array({value})}});
    return {{"__identifier", field.identifier},
            {"__type", type},
            {"__value", value},
            {"__tile", nullptr},
            {"defUid", field.uid},
            {"realEditorValues", editorValues}};
}

Json LdtkEntities::instance(const ObjectKind &kind, const LegendEntry &entry, const QRect &cells) const
{
    const Entity &entity = m_entities.at(ldtkEntityName(kind, entry));
    Json fields = Json::array();
    for (const Field &field : entity.fields)
        fields.push_back(fieldInstance(field, kind.fields));
    const qint64 size = m_gridSize;
    return {{"__identifier", entity.identifier},
            {"__grid", {cells.x(), cells.y()}},
            {"__pivot", {0, 0}},
            {"__tags", Json::array()},
            {"__tile", nullptr},
            {"__smartColor", ldtkColor(entity.color)},
            {"__worldX", cells.x() * size},
            {"__worldY", cells.y() * size},
            {"width", cells.width() * size},
            {"height", cells.height() * size},
            {"defUid", entity.uid},
            {"px", {cells.x() * size, cells.y() * size}},
            {"fieldInstances", std::move(fields)}};
}

} // namespace tw
