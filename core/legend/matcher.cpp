#include "core/legend/matcher.h"

#include <algorithm>

namespace tw {

Matcher::Matcher(Legend legend) : m_legend(std::move(legend))
{
    for (int index = 0; index < std::ssize(m_legend.entries); ++index) {
        const ColorKey &key = m_legend.entries[index].key;
        if (key.isPattern()) {
            m_patterns.push_back(index);
            continue;
        }
        m_exact.insert(key, index);
        if (key.kind == ColorKey::Kind::Rgb)
            m_opaqueColors.emplace_back(key.bits, index);
    }
}

Match Matcher::match(const ImageInfo &image, Sample sample) const
{
    const QRgb color = image.colorOf(sample);
    if (image.isIndexed()) {
        if (const int entry = m_exact.value(ColorKey::ofIndex(static_cast<int>(sample)), -1); entry >= 0)
            return {{entry}, color};
    }
    return matchColor(color, image.colorKey && color == (*image.colorKey & ~alphaChannel));
}

Match Matcher::match(QRgb color) const
{
    return matchColor(color, false);
}

int Matcher::exactEntry(QRgb color, bool keyedOut) const
{
    int entry = m_exact.value({ColorKey::Kind::Rgba, color}, -1);
    if (entry < 0 && (isOpaque(color) || keyedOut))
        entry = m_exact.value({ColorKey::Kind::Rgb, color | alphaChannel}, -1);
    if (entry < 0 && qAlpha(color) == 0)
        entry = m_exact.value(ColorKey(), -1);
    return entry;
}

Match Matcher::matchColor(QRgb color, bool keyedOut) const
{
    if (const int entry = exactEntry(color, keyedOut); entry >= 0)
        return {{entry}, color};
    Match match{{}, color};
    for (const int entry : m_patterns) {
        if (m_legend.entries[entry].key.covers(color))
            match.entries.push_back(entry);
    }
    if (!match.entries.empty() || qAlpha(color) == 0)
        return match;
    if (isOpaque(color) && m_legend.tolerance > 0) {
        if (const int entry = nearestEntry(color, m_legend.tolerance); entry >= 0)
            return {{entry}, color};
    }
    match.unknown = true;
    return match;
}

Json Matcher::valueOf(const Match &match) const
{
    for (const int index : match.entries) {
        if (const LegendEntry &entry = m_legend.entries[index]; entry.value)
            return entry.key.isPattern() ? withChannels(*entry.value, match.color) : *entry.value;
    }
    return m_legend.defaultValue;
}

Json Matcher::objectOf(int entry, QRgb color) const
{
    const LegendEntry &owner = m_legend.entries[entry];
    return owner.key.isPattern() ? withChannels(*owner.object, color) : *owner.object;
}

int Matcher::nearestEntry(QRgb color, int within) const
{
    int nearest = -1;
    for (const auto &[other, entry] : m_opaqueColors) {
        const int distance = std::max({std::abs(qRed(color) - qRed(other)), std::abs(qGreen(color) - qGreen(other)),
                                       std::abs(qBlue(color) - qBlue(other))});
        if (distance <= within) {
            nearest = entry;
            within = distance - 1;
        }
    }
    return nearest;
}

int channelShift(const Json &value)
{
    if (!value.is_string())
        return -1;
    const auto &text = value.get_ref<const std::string &>();
    const size_t channel = text.size() == 2 && text[0] == '$' ? std::string_view("bgraBGRA").find(text[1]) : 8;
    return channel < 8 ? 8 * static_cast<int>(channel % 4) : -1;
}

Json withChannels(Json value, QRgb color)
{
    if (const int shift = channelShift(value); shift >= 0)
        return (color >> shift) & 0xFF;
    if (value.is_structured()) {
        for (Json &item : value)
            item = withChannels(std::move(item), color);
    }
    return value;
}

QRgb channelsRead(const Json &value)
{
    if (const int shift = channelShift(value); shift >= 0)
        return 0xFFU << shift;
    QRgb channels = 0;
    if (value.is_structured()) {
        for (const Json &item : value)
            channels |= channelsRead(item);
    }
    return channels;
}

} // namespace tw
