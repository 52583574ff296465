#include "core/legend/field_text.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace tw {
namespace {

QString typedPointText(const Json &point)
{
    return displayText(point[0]) + ", " + displayText(point[1]);
}

QString typedItemText(const TypedField &field, const Json &item)
{
    if (field.kind == FieldKind::Point)
        return typedPointText(item);
    if (field.kind == FieldKind::Points) {
        QStringList points;
        for (const Json &point : item)
            points << typedPointText(point);
        return points.join("; ");
    }
    if (const auto ref = field.kind == FieldKind::Ref ? ObjectRef::of(item) : std::nullopt)
        return ref->level + '#' + QString::number(ref->id);
    // In a list, a line end begins the next item.
    return field.list ? displayText(item).replace('\n', QChar::LineSeparator) : displayText(item);
}

Json typedNumber(const QString &text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? numberJson(number) : Json();
}

Json typedPoint(const QString &text)
{
    static const QRegularExpression separators(R"([\s,\[\]()]+)");
    Json point = Json::array();
    for (const QString &part : text.split(separators, Qt::SkipEmptyParts))
        point.push_back(std::abs(part.toDouble()) <= limits::coordinate ? typedNumber(part) : Json());
    return point;
}

Json typedItem(const TypedField &field, const QString &text)
{
    const QString word = text.trimmed();
    switch (field.kind) {
    case FieldKind::Bool:
        return word == "true" || word == "false" ? Json(word == "true") : Json();
    case FieldKind::Int:
    case FieldKind::Float:
        return typedNumber(word);
    case FieldKind::Enum:
        for (const Json &value : field.values) {
            if (displayText(value) == word)
                return value;
        }
        return {};
    case FieldKind::Color:
        return word.toStdString();
    case FieldKind::Point:
        return typedPoint(word);
    case FieldKind::Points: {
        Json points = Json::array();
        for (const QString &part : word.split(';', Qt::SkipEmptyParts))
            points.push_back(typedPoint(part));
        return points;
    }
    case FieldKind::Ref: {
        bool isNumber = false;
        const int id = word.section('#', -1).toInt(&isNumber);
        return isNumber ? ObjectRef{id, word.contains('#') ? word.section('#', 0, -2) : QString()}.toJson() : Json();
    }
    case FieldKind::String:
    case FieldKind::Text:
    case FieldKind::File:
        break;
    }
    return (field.list ? QString(text).replace(QChar::LineSeparator, '\n') : text).toStdString();
}

} // namespace

QString fieldText(const TypedField &field, const Json &value)
{
    if (!field.allows(value))
        return displayText(value);
    if (!field.list)
        return typedItemText(field, value);
    QStringList lines;
    for (const Json &item : value)
        lines << typedItemText(field, item);
    return lines.join('\n');
}

std::optional<Json> parseFieldText(const TypedField &field, const QString &text)
{
    std::optional<Json> value(std::in_place, field.list ? Json::array() : typedItem(field, text));
    for (const QString &line : field.list ? text.split('\n', Qt::SkipEmptyParts) : QStringList()) {
        value->push_back(typedItem(field, line));
        if (value->back().is_null() && line.trimmed() != u"null")
            return {};
    }
    if (!field.allows(*value))
        value.reset();
    return value;
}

QString expectedFieldText(const TypedField &field)
{
    TypedField item = field;
    item.list = false;
    QString form = item.allowedText();
    if (field.kind == FieldKind::Point)
        form = Tr::tr("a point, such as 4, 2");
    else if (field.kind == FieldKind::Points)
        form = Tr::tr("points, such as 4, 2; 9, 2");
    else if (field.kind == FieldKind::Ref)
        form = Tr::tr("an id, such as #12, or cave#12 for one in the level cave");
    return field.list ? Tr::tr("each line must be %1").arg(form) : Tr::tr("it must be %1").arg(form);
}

} // namespace tw
