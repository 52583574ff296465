#include "core/legend/type_rename.h"

#include <algorithm>

namespace tw {
namespace {

/// It keeps its place. A value that already has the new name is the user's too, so then both stay.
void renameMember(Json &fields, const std::string &from, const std::string &to)
{
    if (!fields.contains(from) || fields.contains(to))
        return;
    Json renamed = Json::object();
    for (const auto &[name, value] : fields.items())
        appendMember(renamed, name == from ? to : name, value);
    fields = std::move(renamed);
}

void replaceEnumValue(Json &value, const Json &from, const Json &to)
{
    if (value == from)
        value = to;
    else if (value.is_array())
        std::replace(value.begin(), value.end(), from, to);
}

void renameInField(const TypeRename &rename, const QString &owner, TypedField &field)
{
    if (rename.of == TypeRename::Of::Type) {
        std::ranges::replace(field.to, rename.type, displayText(rename.to));
    } else if (owner != rename.type || field.name != rename.field) {
        return;
    } else if (rename.of == TypeRename::Of::Field) {
        field.name = rename.to.get<std::string>();
    } else {
        replaceEnumValue(field.values, rename.from, rename.to);
        if (field.defaultValue)
            replaceEnumValue(*field.defaultValue, rename.from, rename.to);
    }
}

} // namespace

TypeRename TypeRename::ofType(const QString &type, const QString &to)
{
    return {.of = Of::Type, .type = type, .to = Json(to.toStdString())};
}

TypeRename TypeRename::ofField(const QString &type, const std::string &field, const std::string &to)
{
    return {.of = Of::Field, .type = type, .field = field, .to = Json(to)};
}

TypeRename TypeRename::ofValue(const QString &type, const std::string &field, const Json &from, const Json &to)
{
    return {Of::Value, type, field, from, to};
}

void TypeRename::applyTo(QString &objectType, Json &fields) const
{
    if (objectType != type)
        return;
    if (of == Of::Type)
        objectType = displayText(to);
    else if (of == Of::Field)
        renameMember(fields, field, to.get<std::string>());
    else if (fields.contains(field))
        replaceEnumValue(fields[field], from, to);
}

void TypeRename::applyTo(Legend &legend) const
{
    for (ObjectType &each : legend.types) {
        for (TypedField &typed : each.fields)
            renameInField(*this, each.name, typed);
        if (of == Of::Type && each.name == type)
            each.name = displayText(to);
    }
    for (LegendEntry &entry : legend.entries) {
        if (!entry.object || entry.object->value("type", Json()) != type.toStdString())
            continue;
        QString name = type;
        applyTo(name, *entry.object);
        (*entry.object)["type"] = name.toStdString();
    }
}

} // namespace tw
