#include "core/legend/matcher.h"

#include <algorithm>
#include <iterator>

namespace tw {
namespace {

constexpr int lowestTurnedAlpha = 248;

int turnOfPixel(const LegendEntry &entry, QRgb color)
{
    return entry.flips && qAlpha(color) >= lowestTurnedAlpha ? 255 - qAlpha(color) : 0;
}

Json pieceIndexOf(const LegendEntry &entry)
{
    if (!entry.sheet)
        return 0;
    return entry.sheet->index.is_null() ? Json(entry.key.isRange() ? Json("$n") : Json(0)) : entry.sheet->index;
}

std::pair<PixelUse, PixelUse> pixelUsesOf(const LegendEntry &entry, bool version2)
{
    const auto useOf = [&](const std::optional<Json> &value) {
        return entry.key.isPattern() && value ? variablesUse(*value, entry.key, version2) : PixelUse();
    };
    PixelUse whole{entry.flips ? alphaChannel : 0};
    whole |= useOf(entry.object);
    whole |= useOf(entry.value);
    whole |= variablesUse(pieceIndexOf(entry), entry.key, true);
    return {useOf(entry.object), whole};
}

} // namespace

Matcher::Matcher(Legend legend) : m_legend(std::move(legend)), m_version2(m_legend.isVersion2())
{
    std::vector<NearestColor::Item> opaque;
    for (int index = 0; index < std::ssize(m_legend.entries); ++index) {
        const ColorKey &key = m_legend.entries[index].key;
        m_byKey.insert(key, index);
        m_uses.push_back(pixelUsesOf(m_legend.entries[index], m_version2));
        const ColorKey shape{key.kind, 0, key.wildcards};
        if (key.last)
            m_ranges.push_back({key.bits, *key.last, 0, index});
        else if (key.isPattern() && std::ranges::count(m_patternShapes, shape) == 0)
            m_patternShapes.push_back(shape);
        else if (!key.isPattern() && key.kind == ColorKey::Kind::Rgb)
            opaque.push_back({key.bits, index});
    }
    m_opaqueColors = NearestColor(std::move(opaque));
    std::ranges::sort(m_ranges, {}, &Range::first);
    quint32 reach = 0;
    for (Range &range : m_ranges) {
        reach = std::max(reach, range.last);
        range.reach = reach;
    }
}

Match Matcher::match(const ImageInfo &image, Sample sample) const
{
    PixelValue pixel{image.colorOf(sample)};
    if (image.isIndexed()) {
        pixel.index = static_cast<int>(!m_version2 && image.isDeepGrey() && sample <= 0xFFFF ? sample >> 8 : sample);
        if (const int entry = m_byKey.value(ColorKey::ofIndex(pixel.index), -1); entry >= 0)
            return {{entry}, pixel.color, false, pixel.index};
    }
    return matchColor(pixel, image.colorKey && pixel.color == (*image.colorKey & ~alphaChannel));
}

Match Matcher::match(QRgb color) const
{
    return matchColor({color}, false);
}

Match Matcher::matchKey(const ColorKey &key) const
{
    const PixelValue pixel{key.color(), key.isIndex() ? static_cast<int>(key.bits) : -1};
    if (const int entry = m_byKey.value(key, -1); entry >= 0)
        return {{entry}, pixel.color, false, pixel.index};
    return key.isIndex() ? Match{patternsOf(pixel), pixel.color, false, pixel.index} : matchColor(pixel, false);
}

bool Matcher::takesAlpha(int entry, QRgb color) const
{
    return isOpaque(color) || (m_legend.entries[entry].flips && qAlpha(color) >= lowestTurnedAlpha);
}

int Matcher::exactEntry(QRgb color, bool keyedOut) const
{
    if (const int entry = m_byKey.value({ColorKey::Kind::Rgba, color}, -1); entry >= 0)
        return entry;
    if (const int entry = m_byKey.value({ColorKey::Kind::Rgb, color | alphaChannel}, -1);
        entry >= 0 && (keyedOut || takesAlpha(entry, color)))
        return entry;
    return qAlpha(color) == 0 ? m_byKey.value(ColorKey(), -1) : -1;
}

std::vector<int> Matcher::patternsOf(PixelValue pixel) const
{
    std::vector<int> entries;
    const auto take = [&](int entry) {
        if (m_legend.entries[entry].key.kind != ColorKey::Kind::Rgb || takesAlpha(entry, pixel.color))
            entries.push_back(entry);
    };
    for (ColorKey key : m_patternShapes) {
        key.bits = (key.kind == ColorKey::Kind::Rgb ? pixel.color | alphaChannel : pixel.color) & ~key.wildcards;
        if (const int entry = m_byKey.value(key, -1); entry >= 0)
            take(entry);
    }
    const auto takeRanges = [&](quint32 number) {
        auto range = std::ranges::upper_bound(m_ranges, number, {}, &Range::first);
        while (range != m_ranges.begin() && std::prev(range)->reach >= number) {
            --range;
            if (range->last >= number)
                take(range->entry);
        }
    };
    takeRanges(pixel.color | alphaChannel);
    if (pixel.index >= 0)
        takeRanges(pixel.index);
    std::ranges::sort(entries);
    return entries;
}

Match Matcher::matchColor(PixelValue pixel, bool keyedOut) const
{
    Match match{{}, pixel.color, false, pixel.index};
    if (const int entry = exactEntry(pixel.color, keyedOut); entry >= 0)
        match.entries = {entry};
    else
        match.entries = patternsOf(pixel);
    if (!match.entries.empty() || qAlpha(pixel.color) == 0)
        return match;
    const bool tolerant = isOpaque(pixel.color) && m_legend.tolerance > 0;
    if (const int entry = tolerant ? nearestEntry(pixel.color, m_legend.tolerance) : -1; entry >= 0)
        match.entries = {entry};
    else
        match.unknown = true;
    return match;
}

Json Matcher::valueOf(const Match &match) const
{
    for (const int index : match.entries) {
        const LegendEntry &entry = m_legend.entries[index];
        if (!entry.value)
            continue;
        Json value =
            entry.key.isPattern() ? withVariables(*entry.value, entry.key, match.pixel(), m_version2) : *entry.value;
        const int turn = turnOfPixel(entry, match.color);
        if (const auto number = turn == 0 ? std::nullopt : wholeNumber(value, 0, std::numeric_limits<int>::max()))
            return static_cast<quint32>(*number) | flipFlags(turn);
        return value;
    }
    return m_legend.defaultValue;
}

Json Matcher::objectOf(int entry, QRgb color, int index) const
{
    const LegendEntry &owner = m_legend.entries[entry];
    Json object =
        owner.key.isPattern() ? withVariables(*owner.object, owner.key, {color, index}, m_version2) : *owner.object;
    if (const ObjectType *type = m_legend.typeOf(object))
        type->addDefaults(object);
    return object;
}

PickedPiece Matcher::pieceOf(int entry, const Match &match) const
{
    const LegendEntry &owner = m_legend.entries[entry];
    const Json number = withVariables(pieceIndexOf(owner), owner.key, match.pixel(), true);
    return {wholeNumber(number, 0, std::numeric_limits<int>::max()).value_or(0), turnOfPixel(owner, match.color)};
}

} // namespace tw
