#include "core/board/route/first_tour.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace tw {
namespace {

/// Paths that grow by joining their ends, cheapest hop first, until one is left.
class Fragments {
public:
    explicit Fragments(const TourGraph &graph)
        : m_graph(graph), m_sides(graph.size(), {-1, -1}), m_otherEnd(graph.size()), m_count(graph.size())
    {
        std::iota(m_otherEnd.begin(), m_otherEnd.end(), 0);
        for (int node = 0; node < graph.size(); ++node) {
            if (graph.next()[node] >= 0)
                join(node, graph.next()[node]);
        }
    }

    Route tour()
    {
        // Each round joins a good share of the fragments, unless many points coincide.
        for (int round = 0; round < 40 && m_count > 1; ++round)
            joinNearEnds();
        Route tour;
        for (int end = 0; end < m_graph.size(); ++end) {
            if (isEnd(end) && end <= m_otherEnd[end])
                walk(end, tour);
        }
        return tour;
    }

private:
    [[nodiscard]] bool isEnd(int node) const { return m_sides[node][1] < 0; }

    void join(int a, int b)
    {
        if (a == b || !isEnd(a) || !isEnd(b) || m_otherEnd[a] == b)
            return;
        m_sides[a][m_sides[a][0] < 0 ? 0 : 1] = b;
        m_sides[b][m_sides[b][0] < 0 ? 0 : 1] = a;
        const int first = m_otherEnd[a];
        const int last = m_otherEnd[b];
        m_otherEnd[first] = last;
        m_otherEnd[last] = first;
        --m_count;
    }

    void joinNearEnds()
    {
        std::vector<int> ends;
        std::vector<QPoint> places;
        for (int node = 0; node < std::ssize(m_graph.points()); ++node) {
            if (isEnd(node)) {
                ends.push_back(node);
                places.push_back(m_graph.points()[node]);
            }
        }
        const PointIndex index(places);
        std::vector<std::tuple<qint64, int, int>> hops;
        for (size_t i = 0; i < ends.size(); ++i) {
            for (const int other : index.nearest(places[i], 8))
                hops.emplace_back(m_graph.cost(ends[i], ends[other]), ends[i], ends[other]);
        }
        std::ranges::sort(hops);
        for (const auto &[cost, a, b] : hops)
            join(a, b);
    }

    void walk(int end, Route &tour) const
    {
        for (int node = end, previous = -1; node >= 0;) {
            tour.push_back(node);
            const auto [first, second] = m_sides[node];
            previous = std::exchange(node, first == previous ? second : first);
        }
    }

    const TourGraph &m_graph;
    std::vector<std::array<int, 2>> m_sides;
    std::vector<int> m_otherEnd; ///< Kept up for ends only.
    int m_count;
};

} // namespace

Route firstTour(const TourGraph &graph)
{
    Route greedy = Fragments(graph).tour();
    if (graph.gap() < 0)
        return greedy;
    // On a grid this is the best route, and one that a search seldom finds among the many that tie with it.
    const int start = std::max(graph.next()[graph.gap()], 0);
    Route rows = backAndForth(graph.points(), graph.points()[start]);
    rows.push_back(graph.gap());
    rows = withLinksKept(rows, graph.next());
    return graph.cost(rows) <= graph.cost(greedy) ? rows : greedy;
}

} // namespace tw
