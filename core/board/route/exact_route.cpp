#include "core/board/route/exact_route.h"

#include "core/board/route/point_index.h"

#include <algorithm>
#include <limits>

namespace tw {
namespace {

struct Walk {
    double length = std::numeric_limits<double>::infinity();
    qint64 winding = 0;
    int previous = -1;

    [[nodiscard]] bool exists() const { return std::isfinite(length); }
    /// Sums of the same hops in another order differ in their last bits.
    [[nodiscard]] bool ties(const Walk &other) const { return std::abs(length - other.length) < 1e-8; }
    [[nodiscard]] bool beats(const Walk &other) const
    {
        return ties(other) ? winding > other.winding : length < other.length;
    }
};

/// The best walks from one start, by the points visited and the last of them.
class WalkTable {
public:
    WalkTable(const RouteRequest &request, int start)
        : m_request(request),
          m_count(static_cast<int>(request.points.size())),
          m_start(start),
          m_before(m_count, -1),
          m_walks(static_cast<size_t>(m_count) << m_count)
    {
        for (int point = 0; point < m_count; ++point) {
            if (request.next[point] >= 0)
                m_before[request.next[point]] = point;
        }
        at(1 << start, start).length = 0;
        for (int visited = 1; visited < 1 << m_count; ++visited) {
            for (int last = 0; last < m_count; ++last) {
                if (at(visited, last).exists())
                    extend(visited, last);
            }
        }
    }

    /// The whole route that ends at `last`, if the links allow one.
    Walk finish(int last)
    {
        Walk walk = at((1 << m_count) - 1, last);
        const bool allowed = m_request.closed ? mayHop(last, m_start)
                                              : m_before[m_start] < 0 && (m_request.end < 0 || last == m_request.end);
        if (m_request.closed)
            walk.length += distanceBetween(m_request.points[last], m_request.points[m_start]);
        return allowed ? walk : Walk();
    }

    Route routeTo(int last)
    {
        Route route;
        for (int visited = (1 << m_count) - 1; last >= 0; visited &= ~(1 << route.back())) {
            route.push_back(last);
            last = at(visited, last).previous;
        }
        std::ranges::reverse(route);
        return route;
    }

private:
    Walk &at(int visited, int last) { return m_walks[visited * m_count + last]; }

    [[nodiscard]] bool mayHop(int from, int to) const
    {
        return m_request.next[from] == to || (m_request.next[from] < 0 && m_before[to] < 0);
    }

    void extend(int visited, int last)
    {
        const std::vector<QPoint> &points = m_request.points;
        const Walk from = at(visited, last);
        for (int next = 0; next < m_count; ++next) {
            if ((visited >> next & 1) != 0 || !mayHop(last, next))
                continue;
            const Walk walk{from.length + distanceBetween(points[last], points[next]),
                            from.winding + turnAround(points[m_start], points[last], points[next]), last};
            if (Walk &known = at(visited | 1 << next, next); walk.beats(known))
                known = walk;
        }
    }

    const RouteRequest &m_request;
    int m_count;
    int m_start;
    std::vector<int> m_before;
    std::vector<Walk> m_walks;
};

} // namespace

Route exactRoute(const RouteRequest &request)
{
    const int count = static_cast<int>(request.points.size());
    const bool reversible = request.start < 0 && request.end < 0 && std::ranges::max(request.next) < 0;
    Route route;
    Walk best;
    for (int start = std::max(request.start, 0); start < (request.start < 0 ? count : request.start + 1); ++start) {
        WalkTable table(request, start);
        for (int last = reversible ? start : 0; last < count; ++last) {
            const Walk walk = table.finish(last);
            const bool earlierStartStays =
                walk.ties(best) && route[0] != start && (best.winding > 0 || walk.winding <= 0);
            if (walk.exists() && walk.beats(best) && !earlierStartStays) {
                best = walk;
                route = table.routeTo(last);
            }
        }
    }
    return route;
}

} // namespace tw
