#include "core/board/markers/region_merger.h"

#include <algorithm>
#include <bit>

namespace tw {

void RegionMerger::add(int left, int count, QRgb color, int paletteIndex)
{
    const int right = left + count - 1;
    const bool continues = !m_current.empty() && m_current.back().right == left - 1;
    int owner = continues ? root(m_current.back().region) : -1;
    while (m_nextAbove < m_above.size() && m_above[m_nextAbove].right < left - 1)
        ++m_nextAbove;
    for (size_t i = m_nextAbove; i < m_above.size() && m_above[i].left <= right + 1; ++i)
        owner = owner < 0 ? root(m_above[i].region) : unite(owner, root(m_above[i].region));
    if (owner < 0) {
        owner = static_cast<int>(m_regions.size());
        m_regions.push_back({owner});
    }
    if (continues)
        m_current.back().right = right;
    else
        m_current.push_back({left, right, owner});

    Region &region = m_regions[owner];
    region.box |= QRect(left, m_y, count, 1);
    std::vector<Tally> &tallies = region.tallies;
    if (!tallies.empty() && tallies.back().color == color && tallies.back().paletteIndex == paletteIndex)
        tallies.back().count += count;
    else
        tallies.push_back({color, paletteIndex, count});
    if (tallies.size() > 2 * region.compactedSize + 64)
        compact(region);
}

void RegionMerger::endRow()
{
    std::vector<Region> living;
    std::vector<int> renumbered(m_regions.size(), -1);
    for (Run &run : m_current) {
        const int owner = root(run.region);
        if (renumbered[owner] < 0) {
            renumbered[owner] = static_cast<int>(living.size());
            living.push_back({renumbered[owner], m_regions[owner].box, std::exchange(m_regions[owner].tallies, {}),
                              m_regions[owner].compactedSize});
        }
        run.region = renumbered[owner];
    }
    for (Region &region : m_regions) {
        if (!region.tallies.empty())
            m_finished(summarize(region));
    }
    m_regions = std::move(living);
    m_above.swap(m_current);
    m_current.clear();
    m_nextAbove = 0;
    ++m_y;
}

int RegionMerger::root(int region)
{
    while (m_regions[region].parent != region)
        region = m_regions[region].parent = m_regions[m_regions[region].parent].parent;
    return region;
}

int RegionMerger::unite(int first, int second)
{
    if (first == second)
        return first;
    if (m_regions[first].tallies.size() < m_regions[second].tallies.size())
        std::swap(first, second);
    Region &kept = m_regions[first];
    Region &absorbed = m_regions[second];
    kept.box |= absorbed.box;
    kept.tallies.insert(kept.tallies.end(), absorbed.tallies.begin(), absorbed.tallies.end());
    absorbed = {first};
    return first;
}

/// Leaves one tally per colour, in order of `rrggbbaa`. A colour that a palette has twice keeps its lowest index.
void RegionMerger::compact(Region &region)
{
    std::vector<Tally> &tallies = region.tallies;
    const auto key = [](const Tally &tally) { return std::pair(std::rotl(tally.color, 8), tally.paletteIndex); };
    std::ranges::sort(tallies, {}, key);
    size_t last = 0;
    for (size_t i = 1; i < tallies.size(); ++i) {
        if (tallies[i].color == tallies[last].color)
            tallies[last].count += tallies[i].count;
        else
            tallies[++last] = tallies[i];
    }
    tallies.resize(last + 1);
    region.compactedSize = tallies.size();
}

Marker RegionMerger::summarize(Region &region)
{
    compact(region);
    const Tally commonest = *std::ranges::max_element(region.tallies, {}, &Tally::count);
    Marker marker{region.box, commonest.color, commonest.paletteIndex, 0};
    for (const Tally &tally : region.tallies)
        marker.area += tally.count;
    for (const Tally &tally : region.tallies) {
        if (4 * tally.count > marker.area && channelDistance(tally.color, marker.color) > clearDifference)
            marker.secondColor = tally.color;
    }
    const auto isPatch = [](const Tally &tally) { return tally.count >= 64; };
    const auto standsOut = [&](const Tally &tally) {
        return isPatch(tally) && channelDistance(tally.color, marker.color) > clearDifference;
    };
    if (std::ranges::any_of(region.tallies, standsOut)) {
        marker.patches = static_cast<int>(std::ranges::count_if(region.tallies, isPatch));
        marker.darkestPatch = std::ranges::min(region.tallies, {}, [&](const Tally &tally) {
                                  return std::pair(!isPatch(tally), qGray(tally.color));
                              }).color;
    }
    return marker;
}

} // namespace tw
