#include "core/formats/godot/godot_text.h"

#include "core/base/json/json_writer.h"

#include <QRectF>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tw::godot {
namespace {

/// Without the noise that turning cells into pixels leaves, and without a negative zero.
std::string coordinate(double number)
{
    return shortestNumber(std::round(number * 1e6) / 1e6 + 0.0);
}

} // namespace

std::string quoted(const QString &text)
{
    QString spelt;
    for (const QChar each : text) {
        if (each == '"' || each == '\\')
            spelt += QString('\\') + each;
        else if (each == '\n')
            spelt += "\\n";
        else if (each.isNull())
            spelt += QChar::ReplacementCharacter;
        else if (each < ' ')
            spelt += QString::asprintf("\\u%04x", each.unicode());
        else
            spelt += each;
    }
    return '"' + spelt.toStdString() + '"';
}

std::string value(const Json &json)
{
    if (json.is_string())
        return quoted(displayText(json));
    if (json.is_number_float() ||
        (json.is_number_unsigned() && json.get<quint64>() > quint64{std::numeric_limits<qint64>::max()}))
        return real(json.get<double>());
    if (!json.is_structured())
        return toJsonText(json);
    std::string items;
    for (const auto &[key, item] : json.items()) {
        items += items.empty() ? "" : ", ";
        items += (json.is_object() ? quoted(QString::fromStdString(key)) + ": " : "") + value(item);
    }
    return json.is_object() ? '{' + items + '}' : '[' + items + ']';
}

std::string real(double number)
{
    const std::string text = shortestNumber(number);
    return text.find('.') == std::string::npos ? text + ".0" : text;
}

std::string vector(QPointF point)
{
    return "Vector2(" + coordinate(point.x()) + ", " + coordinate(point.y()) + ')';
}

std::string wholeVector(int x, int y)
{
    return "Vector2i(" + std::to_string(x) + ", " + std::to_string(y) + ')';
}

std::string rect(const QRectF &box)
{
    return "Rect2(" + coordinate(box.x()) + ", " + coordinate(box.y()) + ", " + coordinate(box.width()) + ", " +
           coordinate(box.height()) + ')';
}

std::string polygon(const QPolygonF &points)
{
    std::string numbers;
    for (const QPointF point : points)
        numbers += (numbers.empty() ? "" : ", ") + coordinate(point.x()) + ", " + coordinate(point.y());
    return "PackedVector2Array(" + numbers + ')';
}

std::string color(QRgb rgb, double opacity)
{
    return "Color(" + coordinate(qRed(rgb) / 255.0) + ", " + coordinate(qGreen(rgb) / 255.0) + ", " +
           coordinate(qBlue(rgb) / 255.0) + ", " + coordinate(opacity * qAlpha(rgb) / 255) + ')';
}

std::string property(const std::string &key, const std::string &text)
{
    return key + " = " + text + '\n';
}

std::string externalResource(const char *type, const QString &path, const std::string &id)
{
    return std::string("[ext_resource type=\"") + type + "\" path=" + quoted(path) + " id=\"" + id + "\"]\n";
}

QString nodeName(const QString &name)
{
    QString clean = name.trimmed();
    for (QChar &each : clean) {
        if (each < ' ' || QStringView(u".:@/\"%").contains(each))
            each = '_';
    }
    return clean.isEmpty() ? "_" : clean;
}

bool isIdentifier(const std::string &name)
{
    const auto isDigit = [](char each) { return each >= '0' && each <= '9'; };
    return !name.empty() && !isDigit(name.front()) && std::ranges::all_of(name, [&](char each) {
        return isDigit(each) || each == '_' || (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
    });
}

} // namespace tw::godot
