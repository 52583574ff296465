#include "core/legend/object_type.h"

#include "core/base/tr.h"
#include "core/legend/color_key.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tw {
namespace {

bool isPointJson(const Json &value)
{
    return pointOfJson(value).has_value();
}

bool allowsItem(const TypedField &field, const Json &value)
{
    switch (field.kind) {
    case FieldKind::Bool:
        return value.is_boolean();
    case FieldKind::Int:
    case FieldKind::Float: {
        const double number = value.is_number() ? value.get<double>() : 0;
        return value.is_number() && (field.kind == FieldKind::Float || number == std::floor(number)) &&
               number >= field.min.value_or(number) && number <= field.max.value_or(number);
    }
    case FieldKind::String:
    case FieldKind::Text:
    case FieldKind::File:
        return value.is_string();
    case FieldKind::Enum:
        return std::find(field.values.begin(), field.values.end(), value) != field.values.end();
    case FieldKind::Color:
        return value.is_string() && ColorKey::parse(displayText(value)).value_or(ColorKey()).isExactColor();
    case FieldKind::Point:
        return isPointJson(value);
    case FieldKind::Points:
        return value.is_array() && std::all_of(value.begin(), value.end(), isPointJson);
    case FieldKind::Ref:
        break;
    }
    return ObjectRef::of(value).has_value();
}

QString boundedText(const TypedField &field, const QString &number)
{
    const auto text = [](double bound) { return displayText(numberJson(bound)); };
    if (field.min && field.max)
        return Tr::tr("%1 from %2 to %3").arg(number, text(*field.min), text(*field.max));
    if (field.min)
        return Tr::tr("%1 of at least %2").arg(number, text(*field.min));
    return field.max ? Tr::tr("%1 of at most %2").arg(number, text(*field.max)) : number;
}

QString allowedItemText(const TypedField &field)
{
    switch (field.kind) {
    case FieldKind::Bool:
        return Tr::tr("true or false");
    case FieldKind::Int:
        return boundedText(field, Tr::tr("a whole number"));
    case FieldKind::Float:
        return boundedText(field, Tr::tr("a number"));
    case FieldKind::String:
    case FieldKind::Text:
    case FieldKind::File:
        return Tr::tr("text in quotes");
    case FieldKind::Enum: {
        QStringList words;
        for (const Json &value : field.values)
            words << displayText(value);
        return Tr::tr("one of: %1").arg(words.join(", "));
    }
    case FieldKind::Color:
        return Tr::tr("a colour as rrggbb or rrggbbaa");
    case FieldKind::Point:
        return Tr::tr("a point as [x, y]");
    case FieldKind::Points:
        return Tr::tr("points as [[x, y], ...]");
    case FieldKind::Ref:
        break;
    }
    return field.to.isEmpty() ? Tr::tr("a reference as {\"ref\": ID}")
                              : Tr::tr("a reference to an object of the type %1").arg(field.to.join(", "));
}

} // namespace

bool TypedField::allows(const Json &value) const
{
    if (!list)
        return allowsItem(*this, value);
    // An item may be unset, as a field may. A path cannot have such a gap.
    const bool takesNull = kind != FieldKind::Point && kind != FieldKind::Points;
    return value.is_array() && std::all_of(value.begin(), value.end(), [&](const Json &item) {
               return item.is_null() ? takesNull : allowsItem(*this, item);
           });
}

QString TypedField::allowedText() const
{
    return list ? Tr::tr("a list, each item %1").arg(allowedItemText(*this)) : allowedItemText(*this);
}

const TypedField *ObjectType::field(std::string_view fieldName) const
{
    const auto found = std::ranges::find(fields, fieldName, &TypedField::name);
    return found == fields.end() ? nullptr : &*found;
}

void ObjectType::addDefaults(Json &values) const
{
    for (const TypedField &each : fields) {
        if (each.defaultValue && !values.contains(each.name))
            appendMember(values, each.name, *each.defaultValue);
    }
}

const QStringList &fieldKindWords()
{
    static const QStringList words{"bool",  "int",  "float", "string", "text", "enum",
                                   "color", "file", "point", "points", "ref"};
    return words;
}

std::optional<ObjectRef> ObjectRef::of(const Json &value)
{
    if (!value.is_object() || !value.contains("ref"))
        return {};
    const std::optional<int> id = wholeNumber(value.at("ref"), 0, std::numeric_limits<int>::max());
    const auto level = value.find("level");
    if (!id || (level != value.end() && !level->is_string()))
        return {};
    return ObjectRef{*id, level == value.end() ? QString() : displayText(*level)};
}

Json ObjectRef::toJson() const
{
    Json value{{"ref", id}};
    if (!level.isEmpty())
        value["level"] = level.toStdString();
    return value;
}

std::optional<QPointF> pointOfJson(const Json &value)
{
    if (!value.is_array() || value.size() != 2 || !value[0].is_number() || !value[1].is_number())
        return {};
    return QPointF(value[0].get<double>(), value[1].get<double>());
}

Json numberJson(double number)
{
    return number == std::floor(number) && std::abs(number) < 1e15 ? Json(static_cast<qint64>(number)) : Json(number);
}

Json pointJson(QPointF point)
{
    return Json::array({numberJson(point.x()), numberJson(point.y())});
}

} // namespace tw
