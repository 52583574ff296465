#include "core/board/route/track_walk.h"

#include "core/board/route/point_index.h"

#include <algorithm>
#include <list>
#include <optional>
#include <tuple>

namespace tw {
namespace {

/// Lays one way through a connected piece, and then fits every other arm in before the point where it comes back.
class TrackWalker {
public:
    TrackWalker(const RouteRequest &request, const std::vector<std::pair<int, int>> &links)
        : m_request(request), m_sides(request.points.size()), m_places(m_sides.size()), m_seen(m_sides.size())
    {
        for (const auto &[from, to] : links) {
            m_sides[from].push_back(to);
            m_sides[to].push_back(from);
        }
    }

    TrackWalk walk()
    {
        TrackWalk walked;
        std::vector<std::list<int>> pieces;
        const auto walkFrom = [&](int point) {
            if (point >= 0 && !m_places[point])
                pieces.push_back(walkPiece(point));
        };
        walkFrom(m_request.start);
        const size_t pieceOfEnd = m_request.end >= 0 && !m_places[m_request.end] ? pieces.size() : m_sides.size();
        walkFrom(m_request.end);
        for (int point = 0; point < std::ssize(m_sides); ++point)
            walkFrom(point);
        if (pieceOfEnd < pieces.size())
            std::rotate(pieces.begin() + static_cast<qsizetype>(pieceOfEnd),
                        pieces.begin() + static_cast<qsizetype>(pieceOfEnd) + 1, pieces.end());
        for (const std::list<int> &piece : pieces) {
            if (!walked.route.empty())
                walked.restarts.push_back(piece.front());
            walked.route.insert(walked.route.end(), piece.begin(), piece.end());
        }
        walked.isRing = pieces.size() == 1 && m_wasRing;
        return walked;
    }

private:
    [[nodiscard]] bool areLinked(int first, int second) const { return std::ranges::count(m_sides[first], second) > 0; }

    /// The points that can be reached, nearest first by their number of hops.
    std::vector<int> spreadFrom(int start)
    {
        std::vector<int> reached{start};
        m_seen[start] = ++m_search;
        for (size_t index = 0; index < reached.size(); ++index) {
            for (const int side : m_sides[reached[index]]) {
                if (std::exchange(m_seen[side], m_search) != m_search)
                    reached.push_back(side);
            }
        }
        return reached;
    }

    /// Best last. A point that `previous` also reaches begins another arm of a junction, so it is tried last.
    [[nodiscard]] std::vector<int> waysOn(int point, int previous) const
    {
        std::vector<int> ways = m_sides[point];
        std::erase(ways, previous);
        std::ranges::sort(ways, std::greater(), [&](int side) {
            return std::tuple(areLinked(previous, side),
                              squaredDistance(m_request.points[point], m_request.points[side]), side);
        });
        return ways;
    }

    /// Nearest first.
    [[nodiscard]] std::vector<int> waysFrom(int point) const
    {
        std::vector<int> ways = waysOn(point, point);
        std::ranges::reverse(ways);
        return ways;
    }

    /// From `from` by `first` over points that have no place yet, to the first that `isGoal`, which ends the list. If
    /// there is none, all that it reached, and then -1.
    template <typename IsGoal>
    std::vector<int> explore(int from, int first, const IsGoal &isGoal)
    {
        std::vector<int> reached{first};
        std::vector<int> trail{first};
        std::vector<std::vector<int>> untried{waysOn(first, from)};
        m_seen[first] = ++m_search;
        while (!trail.empty() && !isGoal(trail.back())) {
            if (untried.back().empty()) {
                trail.pop_back();
                untried.pop_back();
                continue;
            }
            const int next = untried.back().back();
            untried.back().pop_back();
            if (!isGoal(next) && (m_places[next] || m_seen[next] == m_search))
                continue;
            m_seen[next] = m_search;
            untried.push_back(waysOn(next, trail.back()));
            trail.push_back(next);
            reached.push_back(next);
        }
        reached.push_back(-1);
        return trail.empty() ? reached : trail;
    }

    /// What follows the start: a way round to it, or else to the far end.
    std::vector<int> mainWay(int start, int end, bool mayBeRing)
    {
        std::vector<int> ring;
        for (const int first : mayBeRing ? m_sides[start] : std::vector<int>()) {
            std::vector<int> way = explore(start, first, [start](int point) { return point == start; });
            if (way.back() == start && way.size() > ring.size())
                ring = std::move(way);
        }
        m_wasRing = !ring.empty();
        if (m_wasRing) {
            ring.pop_back();
            qint64 winding = 0;
            for (size_t index = 1; index < ring.size(); ++index)
                winding += turnAround(m_request.points[start], m_request.points[ring[index - 1]],
                                      m_request.points[ring[index]]);
            if (winding < 0)
                std::ranges::reverse(ring);
            return ring;
        }
        for (const int first : waysFrom(start)) {
            if (std::vector<int> way = explore(start, first, [end](int point) { return point == end; });
                way.back() == end)
                return way;
        }
        return {};
    }

    std::list<int> walkPiece(int member)
    {
        const auto isTip = [this](int point) { return m_sides[point].size() == 1; };
        const std::vector<int> members = spreadFrom(member);
        const bool hasEnd = m_request.end >= 0 && std::ranges::count(members, m_request.end) > 0;
        const int start = member == m_request.start ? member : std::ranges::min(members, {}, [&](int point) {
            return std::tuple(point == m_request.end, !m_request.closed && !isTip(point), point);
        });
        const std::vector<int> reached = spreadFrom(start);
        const auto farTip = std::find_if(reached.rbegin(), reached.rend() - 1, isTip);
        const bool hasFarTip = farTip != reached.rend() - 1;
        const int end = hasEnd && m_request.end != start ? m_request.end : hasFarTip ? *farTip : reached.back();

        std::list<int> order;
        const auto insert = [&](std::list<int>::iterator before, const std::vector<int> &points) {
            for (const int point : points)
                m_places[point] = order.insert(before, point);
        };
        insert(order.end(), {start});
        insert(order.end(), mainWay(start, end, !hasEnd && (m_request.closed || !hasFarTip)));
        for (auto at = order.begin(); at != order.end(); ++at) {
            const int fork = *at;
            for (const int first : waysFrom(fork)) {
                if (m_places[first])
                    continue;
                std::vector<int> arm =
                    explore(fork, first, [&](int point) { return point != fork && m_places[point]; });
                const int meeting = arm.back();
                arm.pop_back();
                // Nothing may follow a fixed end.
                insert(meeting >= 0                             ? *m_places[meeting]
                       : hasEnd && fork == end && fork != start ? at
                                                                : std::next(at),
                       arm);
            }
        }
        return order;
    }

    const RouteRequest &m_request;
    std::vector<std::vector<int>> m_sides;
    std::vector<std::optional<std::list<int>::iterator>> m_places;
    std::vector<int> m_seen; ///< By which search.
    int m_search = 0;
    bool m_wasRing = false;
};

} // namespace

TrackWalk walkTrack(const RouteRequest &request, const std::vector<std::pair<int, int>> &links)
{
    return TrackWalker(request, links).walk();
}

} // namespace tw
