#include "core/legend/proposal.h"

#include <algorithm>
#include <tuple>

namespace tw {
namespace {

/// What hides under alpha 0 does not count.
QRgb visibleColor(QRgb color)
{
    return qAlpha(color) == 0 ? 0 : color;
}

} // namespace

LegendProposal::LegendProposal(Legend start)
    : m_matcher(std::move(start)),
      m_seesAllBits(m_matcher.isVersion2() ||
                    (m_matcher.legend().entries.empty() && m_matcher.legend().unknownFields.empty()))
{
}

void LegendProposal::add(const ImageInfo &image, Sample sample, qint64 cells)
{
    Match match = m_matcher.match(image, sample);
    if (image.isDeepGrey() && m_seesAllBits)
        match.index = static_cast<int>(sample);
    match.color = visibleColor(match.color);
    if (match.index >= 0 && m_colorOfIndex.value(match.index, match.color) != match.color)
        m_colorOfIndex[match.index] = std::nullopt;
    else if (match.index >= 0)
        m_colorOfIndex[match.index] = match.color;
    // Transparent cells already have a meaning under an existing legend, which a new entry would change.
    if (!match.unknown && !m_matcher.legend().entries.empty())
        return;
    if (match.index >= 0)
        addIndex(image, match, cells);
    else
        m_colors[match.color] += cells;
}

void LegendProposal::addIndex(const ImageInfo &image, const Match &match, qint64 cells)
{
    const auto [added, isNew] = m_indices.try_emplace({match.color, match.index});
    IndexUse &use = added->second;
    use.cells += cells;
    use.deep = use.deep || (image.isDeepGrey() && m_seesAllBits);
    if (use.hasTwin)
        return;
    for (auto other = m_indices.lower_bound({match.color, 0});
         other != m_indices.end() && other->first.first == match.color; ++other) {
        const auto index = static_cast<size_t>(other->first.second);
        if (other != added && index < image.palette.size() && visibleColor(image.palette[index]) == match.color)
            use.hasTwin = other->second.hasTwin = true;
    }
    m_hasDeepTwins = m_hasDeepTwins || (use.hasTwin && use.deep);
}

QHash<ColorKey, qint64> LegendProposal::cellsByKey() const
{
    QHash<ColorKey, qint64> keys;
    QHash<QRgb, qint64> colors = m_colors;
    for (const auto &[sample, use] : m_indices) {
        if ((use.hasTwin || (use.deep && m_hasDeepTwins)) && m_colorOfIndex.value(sample.second))
            keys[ColorKey::ofIndex(sample.second)] += use.cells;
        else
            colors[sample.first] += use.cells;
    }
    for (const auto &[color, cells] : std::as_const(colors).asKeyValueRange()) {
        const bool besideOpaque = qAlpha(color) == 254 && colors.contains(color | alphaChannel);
        keys[besideOpaque ? ColorKey{ColorKey::Kind::Rgba, color} : ColorKey::ofColor(color)] += cells;
    }
    return keys;
}

Legend LegendProposal::legend(qsizetype most) const
{
    const QHash<ColorKey, qint64> cells = cellsByKey();
    std::vector<std::pair<ColorKey, qint64>> colors(cells.keyValueBegin(), cells.keyValueEnd());
    const auto end = colors.begin() + std::min<qsizetype>(most, std::ssize(colors));
    std::ranges::partial_sort(colors, end, {}, [](const auto &color) {
        return std::tuple(-color.second, color.first.bits, color.first.kind);
    });
    Legend legend = m_matcher.legend();
    if (m_hasDeepTwins)
        legend.version = 2;
    qint64 value = legend.nextValue();
    for (auto color = colors.begin(); color != end; ++color)
        legend.entries.push_back({.key = color->first, .value = Json(value++)});
    return legend;
}

} // namespace tw
