#include "core/base/json/json_writer.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

void appendUnicodeEscape(std::string &out, char16_t unit)
{
    out += "\\u";
    for (int shift = 12; shift >= 0; shift -= 4)
        out += "0123456789abcdef"[(unit >> shift) & 15];
}

void appendCharacter(std::string &out, char character, bool php)
{
    constexpr std::string_view special = "\"\\\b\f\n\r\t/";
    constexpr std::string_view escaped = "\"\\bfnrt/";
    if (const size_t at = special.find(character); at != std::string_view::npos && (php || character != '/')) {
        out += '\\';
        out += escaped[at];
    } else if (static_cast<uchar>(character) < 0x20) {
        appendUnicodeEscape(out, static_cast<uchar>(character));
    } else {
        out += character;
    }
}

void appendString(std::string &out, const std::string &text, bool php)
{
    out += '"';
    if (php && std::ranges::any_of(text, [](char each) { return static_cast<uchar>(each) > 0x7F; })) {
        // The prefix stops Qt from dropping a leading U+FEFF as a byte order mark.
        for (const QChar character : QString::fromStdString(' ' + text).sliced(1)) {
            if (character.unicode() > 0x7F)
                appendUnicodeEscape(out, character.unicode());
            else
                appendCharacter(out, character.toLatin1(), php);
        }
    } else {
        for (const char character : text)
            appendCharacter(out, character, php);
    }
    out += '"';
}

void appendLineBreak(std::string &out, int depth)
{
    out += '\n';
    out.append(2 * static_cast<size_t>(depth), ' ');
}

void appendValue(std::string &out, const Json &value, const JsonStyle &style, int depth);

void appendContainer(std::string &out, const Json &container, const JsonStyle &style, int depth)
{
    const bool isObject = container.is_object();
    const bool expanded =
        depth < style.expandedDepth && !container.empty() &&
        (isObject || std::any_of(container.begin(), container.end(), std::mem_fn(&Json::is_structured)));
    out += isObject ? '{' : '[';
    for (auto item = container.begin(); item != container.end(); ++item) {
        if (item != container.begin()) {
            const bool afterContainer = out.back() == ']' || out.back() == '}';
            out += ',';
            if (!expanded && style.breakAfterContainers && afterContainer)
                out += '\n';
            else if (!expanded && style.spaced)
                out += ' ';
        }
        if (expanded)
            appendLineBreak(out, depth + 1);
        if (isObject) {
            appendString(out, item.key(), style.php);
            out += style.spaced ? ": " : ":";
        }
        appendValue(out, item.value(), style, depth + 1);
    }
    if (expanded)
        appendLineBreak(out, depth);
    out += isObject ? '}' : ']';
}

void appendValue(std::string &out, const Json &value, const JsonStyle &style, int depth)
{
    if (value.is_structured()) {
        appendContainer(out, value, style, depth);
    } else if (value.is_string()) {
        appendString(out, value.get_ref<const std::string &>(), style.php);
    } else if (value.is_number_float() && std::isfinite(value.get<double>())) {
        const std::string number = shortestNumber(value.get<double>());
        out += style.php || number.find('.') != std::string::npos ? number : number + ".0";
    } else if (value.is_number_unsigned()) {
        out += std::to_string(value.get<quint64>());
    } else if (value.is_number_integer()) {
        out += std::to_string(value.get<qint64>());
    } else if (value.is_boolean()) {
        out += value.get<bool>() ? "true" : "false";
    } else {
        out += "null";
    }
}

} // namespace

void appendJson(std::string &out, const Json &value, const JsonStyle &style)
{
    appendValue(out, value, style, 0);
}

std::string toJsonText(const Json &value, const JsonStyle &style)
{
    std::string text;
    appendJson(text, value, style);
    return text;
}

std::string shortestNumber(double value)
{
    const QString scientific = QString::number(std::abs(value), 'e', QLocale::FloatingPointShortest);
    const int exponent = scientific.section('e', 1).toInt();
    QString text;
    if (exponent >= -4 && exponent < 17) {
        text = QString::number(std::abs(value), 'f', QLocale::FloatingPointShortest);
    } else {
        const QString mantissa = scientific.section('e', 0, 0);
        text =
            mantissa + (mantissa.contains('.') ? "e" : ".0e") + (exponent > 0 ? "+" : "") + QString::number(exponent);
    }
    return (std::signbit(value) ? "-" : "") + text.toStdString();
}

} // namespace tw
