#include "core/legend/nearest_color.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace tw {
namespace {

int channelOnAxis(QRgb color, int axis)
{
    return static_cast<int>((color >> (8 * (axis % 3))) & 0xFF);
}

void arrangeColors(std::span<NearestColor::Item> items, int axis)
{
    if (items.size() < 2)
        return;
    const size_t middle = items.size() / 2;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(middle), {},
                             [axis](const NearestColor::Item &item) { return channelOnAxis(item.color, axis); });
    arrangeColors(items.first(middle), axis + 1);
    arrangeColors(items.subspan(middle + 1), axis + 1);
}

/// `best` is a distance and a number.
void searchColors(std::span<const NearestColor::Item> items, int axis, QRgb color, std::pair<int, int> &best)
{
    if (items.empty())
        return;
    const size_t middle = items.size() / 2;
    const auto apart = [&](int each) { return channelOnAxis(color, each) - channelOnAxis(items[middle].color, each); };
    best =
        std::min(best, {std::max({std::abs(apart(0)), std::abs(apart(1)), std::abs(apart(2))}), items[middle].number});
    const auto lower = items.first(middle);
    const auto higher = items.subspan(middle + 1);
    searchColors(apart(axis) < 0 ? lower : higher, axis + 1, color, best);
    if (std::abs(apart(axis)) <= best.first)
        searchColors(apart(axis) < 0 ? higher : lower, axis + 1, color, best);
}

} // namespace

NearestColor::NearestColor(std::vector<Item> items) : m_items(std::move(items))
{
    arrangeColors(m_items, 0);
}

int NearestColor::find(QRgb color, int within) const
{
    constexpr int none = std::numeric_limits<int>::max();
    std::pair best(within, none);
    searchColors(m_items, 0, color, best);
    return best.second == none ? -1 : best.second;
}

} // namespace tw
