#include "core/legend/proposal.h"

#include <algorithm>

namespace tw {

void LegendProposal::add(const ImageInfo &image, Sample sample, qint64 cells)
{
    // Transparent cells already have a meaning under an existing legend, which a new entry would change.
    const Match match = m_matcher.match(image, sample);
    if (match.unknown || m_matcher.legend().entries.empty())
        m_cells[ColorKey::ofColor(match.color)] += cells;
}

Legend LegendProposal::legend(qsizetype most) const
{
    std::vector<std::pair<ColorKey, qint64>> colors(m_cells.keyValueBegin(), m_cells.keyValueEnd());
    const auto end = colors.begin() + std::min<qsizetype>(most, std::ssize(colors));
    std::partial_sort(colors.begin(), end, colors.end(), [](const auto &left, const auto &right) {
        return left.second != right.second ? left.second > right.second : left.first.bits < right.first.bits;
    });
    Legend legend = m_matcher.legend();
    qint64 value = legend.nextValue();
    for (auto color = colors.begin(); color != end; ++color)
        legend.entries.push_back({.key = color->first, .value = Json(value++)});
    return legend;
}

} // namespace tw
