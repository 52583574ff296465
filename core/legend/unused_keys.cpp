#include "core/legend/unused_keys.h"

#include <QColor>

#include <algorithm>
#include <limits>

namespace tw {
namespace {

/// Squared, and weighted as the eye is.
int unlikeness(QRgb first, QRgb second)
{
    const auto square = [](int difference) { return difference * difference; };
    return 3 * square(qRed(first) - qRed(second)) + 4 * square(qGreen(first) - qGreen(second)) +
           2 * square(qBlue(first) - qBlue(second));
}

/// Bright, muted and dark shades of every hue.
std::vector<QRgb> candidateColors()
{
    std::vector<QRgb> colors;
    for (const auto &[saturation, value] : {std::pair{200, 230}, {110, 245}, {220, 150}, {90, 170}, {160, 90}}) {
        for (int hue = 0; hue < 360; hue += 10)
            colors.push_back(QColor::fromHsv(hue, saturation, value).rgb());
    }
    return colors;
}

} // namespace

ColorKey unusedKey(const Legend &legend)
{
    const std::vector<LegendEntry> &entries = legend.entries;
    if (!entries.empty() && std::ranges::all_of(entries, &ColorKey::isIndex, &LegendEntry::key)) {
        for (quint32 index = 0; index < 256; ++index) {
            const auto takes = [index](const ColorKey &key) {
                return index >= key.bits && index <= key.last.value_or(key.bits);
            };
            if (std::ranges::none_of(entries, takes, &LegendEntry::key))
                return ColorKey::ofIndex(static_cast<int>(index));
        }
    }
    const auto room = [&entries](QRgb color) {
        int least = std::numeric_limits<int>::max();
        for (const LegendEntry &entry : entries) {
            if (entry.key.isRange() && entry.key.covers(color))
                return 0;
            if (!entry.key.isIndex() && entry.key.kind != ColorKey::Kind::Transparent)
                least = std::min(least, unlikeness(color, entry.key.color()));
        }
        return least;
    };
    QRgb color = std::ranges::max(candidateColors(), {}, room);
    while (legend.indexOf(ColorKey::ofColor(color)) >= 0)
        color = (color + 1) | alphaChannel;
    return ColorKey::ofColor(color);
}

std::optional<ColorKey> unusedRange(const Legend &legend, int count)
{
    constexpr qint64 lastColor = 0xFFFFFF;
    std::vector<std::pair<qint64, qint64>> taken;
    for (const LegendEntry &entry : legend.entries) {
        if (const ColorKey &key = entry.key; key.wildcards == 0 && !key.isIndex() && qAlpha(key.bits) >= 248)
            taken.emplace_back(key.bits & lastColor, key.last.value_or(key.bits) & lastColor);
    }
    std::ranges::sort(taken);
    qint64 first = std::max<qint64>(legend.nextValue(), 1);
    for (const auto &[from, to] : taken) {
        if (from < first + count && to >= first)
            first = to + 1;
    }
    if (first + count - 1 > lastColor)
        return std::nullopt;
    return ColorKey{ColorKey::Kind::Rgb, static_cast<quint32>(first) | alphaChannel, 0,
                    static_cast<quint32>(first + count - 1) | alphaChannel};
}

} // namespace tw
