#include "core/board/route/tour_graph.h"

#include <algorithm>

namespace tw {

TourGraph::TourGraph(const RouteRequest &request) : m_points(request.points), m_next(request.next)
{
    if (!request.closed) {
        m_gap = size();
        m_next.push_back(request.start);
        if (request.end >= 0)
            m_next[request.end] = m_gap;
    }
    const PointIndex index(m_points);
    for (int node = 0; node < size(); ++node) {
        if (node != m_gap)
            addNeighbors(node, index);
        m_starts.push_back(m_neighbors.size());
    }
}

qint64 TourGraph::cost(const Route &tour) const
{
    qint64 total = cost(tour.back(), tour.front());
    for (size_t i = 1; i < tour.size(); ++i)
        total += cost(tour[i - 1], tour[i]);
    return total;
}

void TourGraph::addNeighbors(int node, const PointIndex &index)
{
    // The nearest points alone never lead out of a cluster, so each quadrant gives some too.
    constexpr int far = 1 << 22;
    const QPoint at = m_points[node];
    std::vector<int> nodes = index.nearest(at, 6);
    for (const QPoint corner : {QPoint(1, 0), QPoint(1 - far, 1), QPoint(-far, 1 - far), QPoint(0, -far)}) {
        for (const int other : index.nearest(at, 2, QRect(at + corner, QSize(far, far))))
            nodes.push_back(other);
    }
    if (m_gap >= 0)
        nodes.push_back(m_gap);
    std::ranges::sort(nodes, {}, [&](int other) { return std::pair(cost(node, other), other); });
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    for (const int other : nodes) {
        if (other != node)
            m_neighbors.push_back({other, cost(node, other)});
    }
}

} // namespace tw
