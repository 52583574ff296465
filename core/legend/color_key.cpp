#include "core/legend/color_key.h"

#include <QHashFunctions>

#include <algorithm>
#include <array>

namespace tw {
namespace {

/// Where red, green, blue and alpha sit in a QRgb, in the order that keys name them.
constexpr std::array<int, 4> keyShifts{16, 8, 0, 24};

bool isMadeOf(QStringView text, QStringView alphabet)
{
    return std::ranges::all_of(text, [&](QChar each) { return alphabet.contains(each); });
}

std::optional<ColorKey> parseKeyRange(QStringView from, QStringView to)
{
    std::optional<ColorKey> first = ColorKey::parse(from);
    const std::optional<ColorKey> last = ColorKey::parse(to);
    if (!first || !last || first->isPattern() || last->isPattern() || first->kind != last->kind ||
        (!first->isIndex() && first->kind != ColorKey::Kind::Rgb) || first->bits > last->bits)
        return {};
    first->last = last->bits;
    return first;
}

} // namespace

QString colorText(QRgb color)
{
    return ColorKey{isOpaque(color) ? ColorKey::Kind::Rgb : ColorKey::Kind::Rgba, color}.toString();
}

std::optional<ColorKey> ColorKey::parse(QStringView text, int version)
{
    if (const qsizetype dash = text.lastIndexOf('-'); dash >= 0)
        return version > 1 && text.count('-') == 1 ? parseKeyRange(text.first(dash), text.sliced(dash + 1))
                                                   : std::nullopt;
    text = text.trimmed();
    if (text.startsWith('#'))
        text = text.sliced(1);
    if (text.compare(u"transparent", Qt::CaseInsensitive) == 0)
        return ColorKey();
    if (!text.isEmpty() && text.size() <= (version > 1 ? 5 : 3) && isMadeOf(text, u"0123456789"))
        return text.toInt() <= 0xFFFF ? std::optional(ofIndex(text.toInt())) : std::nullopt;
    if (text.size() != 6 && text.size() != 8)
        return {};

    ColorKey key = text.size() == 6 ? ColorKey{Kind::Rgb, alphaChannel} : ColorKey{Kind::Rgba};
    for (qsizetype channel = 0; channel < text.size() / 2; ++channel) {
        const QStringView digits = text.sliced(2 * channel, 2);
        if (isMadeOf(digits, u"?"))
            key.wildcards |= 0xFFU << keyShifts[channel];
        else if (isMadeOf(digits, u"0123456789abcdefABCDEF"))
            key.bits |= digits.toUInt(nullptr, 16) << keyShifts[channel];
        else
            return {};
    }
    return key;
}

ColorKey ColorKey::ofColor(QRgb color)
{
    if (qAlpha(color) == 0)
        return {};
    return isOpaque(color) ? ColorKey{Kind::Rgb, color | alphaChannel} : ColorKey{Kind::Rgba, color};
}

QString ColorKey::toString() const
{
    if (last)
        return ColorKey{kind, bits}.toString() + '-' + ColorKey{kind, *last}.toString();
    if (kind == Kind::Index)
        return QString::number(bits);
    if (kind == Kind::Transparent)
        return "transparent";
    QString text;
    for (int channel = 0; channel < (kind == Kind::Rgb ? 3 : 4); ++channel) {
        const int shift = keyShifts[channel];
        const bool any = ((wildcards >> shift) & 0xFF) != 0;
        text += any ? QString("??") : QString::number((bits >> shift) & 0xFF, 16).rightJustified(2, '0');
    }
    return text;
}

bool ColorKey::covers(QRgb color) const
{
    switch (kind) {
    case Kind::Rgb:
        if (last)
            return isOpaque(color) && (color | alphaChannel) >= bits && (color | alphaChannel) <= *last;
        return isOpaque(color) && ((color | alphaChannel) & ~wildcards) == bits;
    case Kind::Rgba:
        return (color & ~wildcards) == bits;
    case Kind::Transparent:
        return qAlpha(color) == 0;
    case Kind::Index:
        break;
    }
    return false;
}

size_t qHash(const ColorKey &key, size_t seed)
{
    return qHashMulti(seed, static_cast<int>(key.kind), key.bits, key.wildcards, key.last.value_or(0));
}

} // namespace tw
