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
    const auto span = static_cast<quint32>(count - 1);
    std::vector<QRgb> starts = candidateColors();
    std::ranges::rotate(starts, std::ranges::find(starts, unusedKey(legend).bits));
    for (const QRgb start : starts) {
        const QRgb first = start & 0xFFFFFF00;
        if (first > 0xFFFFFFFF - span)
            continue;
        const auto overlaps = [&](const ColorKey &key) {
            const bool isOpaqueColor = key.wildcards == 0 && !key.isIndex() && qAlpha(key.bits) >= 248;
            return isOpaqueColor && (key.bits | alphaChannel) <= first + span &&
                   (key.last.value_or(key.bits) | alphaChannel) >= first;
        };
        if (std::ranges::none_of(legend.entries, overlaps, &LegendEntry::key))
            return ColorKey{ColorKey::Kind::Rgb, first, 0, first + span};
    }
    return std::nullopt;
}

} // namespace tw
