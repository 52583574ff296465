#include "core/formats/tiled/reading/tiled_properties.h"

#include "core/legend/color_key.h"

namespace tw::tiled {
namespace {

Properties::Property propertyOf(Node stored)
{
    const std::string name = stored.text("name").toStdString();
    const QString type = stored.text("type");
    const Json &value = stored["value"].json();
    if (type == u"bool")
        return {name, stored.flag("value"), FieldKind::Bool};
    if (type == u"int")
        return {name, value.is_number_integer() ? value : numberJson(stored.number("value")), FieldKind::Int};
    if (type == u"float")
        return {name, stored.number("value"), FieldKind::Float};
    if (type == u"object")
        return {name, stored.integer("value") > 0 ? ObjectRef{stored.integer("value"), {}}.toJson() : Json(),
                FieldKind::Ref};
    if (type == u"color") {
        const std::optional<QRgb> color = stored.color("value");
        const auto kind = color && qAlpha(*color) == 255 ? ColorKey::Kind::Rgb : ColorKey::Kind::Rgba;
        return {name, color ? Json(ColorKey{kind, *color}.toString().toStdString()) : Json(), FieldKind::Color};
    }
    if (type == u"class")
        return {name, value.is_object() ? value : Properties(stored).toJson(), {}};
    if (type == u"list") {
        Json items = Json::array();
        for (const Json &item : stored.list(value.is_array() ? "value" : "items"))
            items.push_back(propertyOf(item).value);
        return {name, std::move(items), {}};
    }
    if (!value.is_string() && !value.is_null())
        return {name, value, {}};
    const QString text = stored.text("value");
    return {name, text.toStdString(),
            type == u"file"       ? FieldKind::File
            : text.contains('\n') ? FieldKind::Text
                                  : FieldKind::String};
}

} // namespace

void Properties::add(Node owner)
{
    for (const Json &stored : owner.list("properties"))
        set(propertyOf(stored));
    // Before Tiled 1.2, JSON had the values by name, and their types apart.
    if (const Json &byName = owner["properties"].json(); byName.is_object()) {
        for (const auto &[name, value] : byName.items())
            set(propertyOf(
                Json{{"name", name}, {"type", owner["propertytypes"][name.c_str()].json()}, {"value", value}}));
    }
}

void Properties::addText(const std::string &name, const QString &text)
{
    std::string free = name;
    while (m_indices.contains(free))
        free += '_';
    if (!text.isEmpty())
        set({free, text.toStdString(), FieldKind::String});
}

void Properties::set(Property property)
{
    const auto [known, isNew] = m_indices.try_emplace(property.name, m_all.size());
    if (isNew)
        m_all.push_back(std::move(property));
    else
        m_all[known->second] = std::move(property);
}

Json Properties::toJson() const
{
    Json values = Json::object();
    for (const Property &property : m_all)
        appendMember(values, property.name, property.value);
    return values;
}

void TypeGatherer::note(const QString &type, const std::string &field, std::optional<FieldKind> kind)
{
    std::optional<FieldKind> &known = m_kinds[type].try_emplace(field, kind).first->second;
    const auto isText = [](std::optional<FieldKind> each) {
        return each == FieldKind::String || each == FieldKind::Text;
    };
    if (known != kind)
        known = isText(known) && isText(kind) ? std::optional(FieldKind::Text) : std::nullopt;
}

std::vector<ObjectType> TypeGatherer::types() const
{
    std::vector<ObjectType> types;
    for (const auto &[name, kinds] : m_kinds) {
        ObjectType type;
        type.name = name;
        for (const auto &[field, kind] : kinds) {
            if (kind && !field.empty())
                type.fields.push_back({.name = field, .kind = *kind});
        }
        if (!name.trimmed().isEmpty())
            types.push_back(std::move(type));
    }
    return types;
}

} // namespace tw::tiled
