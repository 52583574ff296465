#include "core/board/board_problems.h"

#include "core/base/tr.h"
#include "core/board/route/point_index.h"
#include "core/board/warning_group.h"

#include <algorithm>
#include <numeric>

namespace tw {
namespace {

template <typename Number>
Number medianOf(std::vector<Number> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Specks may outnumber the markers, so the usual size is that of the square in which the median pixel lies.
qint64 usualArea(std::vector<qint64> areas)
{
    std::ranges::sort(areas);
    qint64 remaining = std::accumulate(areas.begin(), areas.end(), qint64{0}) / 2;
    const auto usual = std::ranges::find_if(areas, [&](qint64 area) { return (remaining -= area) < 0; });
    // One huge marker does not make specks of all the others.
    return *std::min(usual, areas.end() - std::min<qsizetype>(2, std::ssize(areas)));
}

void findSpecks(const Board &board, const BoardResult &routed, Diagnostics &slips)
{
    std::vector<qint64> areas;
    areas.reserve(routed.squares.size());
    for (const Square &square : routed.squares)
        areas.push_back(qint64{square.box.width()} * square.box.height());
    const qint64 usual = usualArea(areas);
    WarningGroup group(slips, board.name());
    for (size_t i = 0; i < areas.size(); ++i) {
        const Square &square = routed.squares[i];
        if (square.marker >= 0 && square.correction < 0 && areas[i] <= 16 && 12 * areas[i] <= usual)
            group.add(square.center(),
                      Tr::tr("the square at %1 is far smaller than the rest, so probably a speck")
                          .arg(placeText(square.position)),
                      Tr::tr("delete it, or raise the smallest area"));
    }
}

/// The hops of a route; each starts at the stop of its number.
class Hops {
public:
    explicit Hops(const BoardResult &routed) : m_routed(routed), m_linked(routed.squares.size())
    {
        for (const PlacedLink &link : routed.links)
            m_linked[link.from] = m_linked[link.to] = true;
    }

    /// From the end of one arm of a fork to the start of the next, which nobody walks.
    [[nodiscard]] bool leavesFork(int hop) const
    {
        return m_linked[m_routed.path[hop]] && m_linked[m_routed.path[(hop + 1) % m_routed.path.size()]];
    }

    [[nodiscard]] int count() const { return static_cast<int>(m_routed.path.size()) - (m_routed.closed ? 0 : 1); }
    [[nodiscard]] const Square &from(int hop) const
    {
        return m_routed.squares[m_routed.path[hop % m_routed.path.size()]];
    }
    [[nodiscard]] QPoint start(int hop) const { return from(hop).position; }
    [[nodiscard]] QPoint end(int hop) const { return start(hop + 1); }
    [[nodiscard]] double length(int hop) const { return distanceBetween(start(hop), end(hop)); }

    [[nodiscard]] bool cross(int first, int second) const
    {
        const auto separates = [this](int line, int other) {
            const qint64 a = turnAround(start(line), end(line), start(other));
            const qint64 b = turnAround(start(line), end(line), end(other));
            return (a < 0 && b > 0) || (a > 0 && b < 0);
        };
        return separates(first, second) && separates(second, first);
    }

private:
    const BoardResult &m_routed;
    std::vector<bool> m_linked;
};

void findLongHops(const Board &board, const Hops &hops, Diagnostics &slips)
{
    std::vector<double> lengths(hops.count());
    for (int hop = 0; hop < hops.count(); ++hop)
        lengths[hop] = hops.length(hop);
    const double usual = std::max(medianOf(lengths), 1.0);
    WarningGroup group(slips, board.name());
    for (int hop = 0; hop < hops.count(); ++hop) {
        if (lengths[hop] > 3 * usual && !hops.leavesFork(hop))
            group.add(hops.from(hop).center(),
                      Tr::tr("the hop from %1 to %2 is far longer than the rest")
                          .arg(placeText(hops.start(hop)), placeText(hops.end(hop))),
                      Tr::tr("look for a missing marker, or correct the order"));
    }
}

/// Of two hops that cross, the shorter starts within the longer one's length of that one's box.
void findCrossings(const Board &board, const BoardResult &routed, Diagnostics &slips)
{
    const Hops hops(routed);
    const PointIndex starts(routed.positionsOf(routed.path));
    WarningGroup group(slips, board.name());
    // A tangle of long hops would take quadratic time, and has shown enough crossings long before.
    qint64 budget = 200 * qint64{hops.count()} + 1'000'000;
    for (int hop = 0; hop < hops.count() && budget > 0; ++hop) {
        const int reach = static_cast<int>(hops.length(hop)) + 1;
        std::vector<int> near =
            starts.inside(QRect::span(hops.start(hop), hops.end(hop)).adjusted(-reach, -reach, reach, reach));
        budget -= std::ssize(near);
        const auto crosses = [&](int other) {
            return other < hops.count() && hops.cross(hop, other) && !hops.leavesFork(hop) && !hops.leavesFork(other) &&
                   std::pair(hops.length(other), other) < std::pair(hops.length(hop), hop);
        };
        if (const auto other = std::ranges::find_if(near, crosses); other != near.end())
            group.add(hops.from(hop).center(),
                      Tr::tr("the route crosses itself: the hop from %1 crosses the one from %2")
                          .arg(placeText(hops.start(hop)), placeText(hops.start(*other))),
                      Tr::tr("correct the order"));
    }
}

} // namespace

Diagnostics likelySlips(const Board &board, const BoardResult &routed)
{
    Diagnostics slips;
    if (routed.regions)
        return slips;
    if (!routed.squares.empty())
        findSpecks(board, routed, slips);
    // Reading order jumps back at every row, and a drawn track at every fork.
    if (routed.path.size() >= 4 && !board.options.scan.lines && board.options.routeKind() != RouteKind::Scan) {
        findLongHops(board, Hops(routed), slips);
        findCrossings(board, routed, slips);
    }
    return slips;
}

} // namespace tw
