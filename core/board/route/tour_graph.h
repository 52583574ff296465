#pragma once

#include "core/board/route/point_index.h"
#include "core/board/route/route.h"

namespace tw {

/// A request as a closed tour with whole-number costs. An open route gets one more node, the gap, which is free to
/// reach from anywhere and joins its two ends.
class TourGraph {
public:
    struct Neighbor {
        int node;
        qint64 cost;
    };

    explicit TourGraph(const RouteRequest &request);

    [[nodiscard]] int size() const { return static_cast<int>(m_next.size()); }
    [[nodiscard]] const std::vector<QPoint> &points() const { return m_points; }
    /// -1 in a closed route.
    [[nodiscard]] int gap() const { return m_gap; }
    /// The node that must follow each node, or -1. A fixed start follows the gap, and that a fixed end.
    [[nodiscard]] const std::vector<int> &next() const { return m_next; }
    [[nodiscard]] bool isLinked(int a, int b) const { return m_next[a] == b || m_next[b] == a; }

    [[nodiscard]] qint64 cost(int a, int b) const
    {
        if (a == m_gap || b == m_gap)
            return 0;
        // The extra unit only settles ties, so that a grid is walked row by row.
        constexpr double unitsPerPixel = 65536;
        return static_cast<qint64>(distanceBetween(m_points[a], m_points[b]) * unitsPerPixel) +
               (m_points[a].y() != m_points[b].y() ? 1 : 0);
    }
    [[nodiscard]] qint64 cost(const Route &tour) const;

    /// The hops worth trying from a node, cheapest first.
    [[nodiscard]] std::span<const Neighbor> neighbors(int node) const
    {
        return std::span(m_neighbors).subspan(m_starts[node], m_starts[node + 1] - m_starts[node]);
    }

private:
    void addNeighbors(int node, const PointIndex &index);

    std::vector<QPoint> m_points;
    std::vector<int> m_next;
    int m_gap = -1;
    std::vector<Neighbor> m_neighbors;
    std::vector<size_t> m_starts{0};
};

} // namespace tw
