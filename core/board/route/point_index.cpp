#include "core/board/route/point_index.h"

#include <algorithm>
#include <limits>

namespace tw {

struct PointIndex::Search {
    QPoint to;
    size_t count;
    QRect area;
    std::vector<std::pair<qint64, int>> found;

    /// The least squared distance that a point of the range can have; the largest number if none can count.
    [[nodiscard]] qint64 bound(std::span<const Node> nodes) const
    {
        if (nodes.empty())
            return std::numeric_limits<qint64>::max();
        const QRect &box = nodes[nodes.size() / 2].bounds;
        if (!area.isNull() && !area.intersects(box))
            return std::numeric_limits<qint64>::max();
        return squaredDistance(
            to, {std::clamp(to.x(), box.left(), box.right()), std::clamp(to.y(), box.top(), box.bottom())});
    }

    [[nodiscard]] bool improves(qint64 distance) const
    {
        return distance < (found.size() < count ? std::numeric_limits<qint64>::max() : found.back().first);
    }

    void visit(std::span<const Node> nodes)
    {
        const size_t middle = nodes.size() / 2;
        const std::pair candidate(squaredDistance(to, nodes[middle].point), nodes[middle].index);
        if (improves(candidate.first) && (area.isNull() || area.contains(nodes[middle].point))) {
            found.insert(std::ranges::upper_bound(found, candidate), candidate);
            found.resize(std::min(found.size(), count));
        }
        std::pair nearer(bound(nodes.first(middle)), nodes.first(middle));
        std::pair further(bound(nodes.subspan(middle + 1)), nodes.subspan(middle + 1));
        if (further.first < nearer.first)
            std::swap(nearer, further);
        if (improves(nearer.first))
            visit(nearer.second);
        if (improves(further.first))
            visit(further.second);
    }
};

PointIndex::PointIndex(std::span<const QPoint> points)
{
    m_nodes.reserve(points.size());
    for (const QPoint point : points)
        m_nodes.push_back({point, static_cast<int>(m_nodes.size())});
    build(m_nodes);
}

void PointIndex::build(std::span<Node> nodes)
{
    if (nodes.empty())
        return;
    QPoint low = nodes[0].point;
    QPoint high = low;
    for (const Node &node : nodes) {
        low = {std::min(low.x(), node.point.x()), std::min(low.y(), node.point.y())};
        high = {std::max(high.x(), node.point.x()), std::max(high.y(), node.point.y())};
    }
    const QRect bounds(low, high);
    const bool wide = bounds.width() > bounds.height();
    const size_t middle = nodes.size() / 2;
    std::ranges::nth_element(nodes, nodes.begin() + middle, {}, [wide](const Node &node) {
        return std::pair(wide ? node.point.x() : node.point.y(), node.index);
    });
    nodes[middle].bounds = bounds;
    build(nodes.first(middle));
    build(nodes.subspan(middle + 1));
}

std::vector<int> PointIndex::nearest(QPoint to, int count, const QRect &area) const
{
    Search search{to, static_cast<size_t>(count), area};
    search.found.reserve(count + 1);
    if (!m_nodes.empty())
        search.visit(m_nodes);
    std::vector<int> indices(search.found.size());
    std::ranges::transform(search.found, indices.begin(), &std::pair<qint64, int>::second);
    return indices;
}

std::vector<int> PointIndex::inside(const QRect &area) const
{
    std::vector<int> found;
    collect(m_nodes, area, found);
    return found;
}

void PointIndex::collect(std::span<const Node> nodes, const QRect &area, std::vector<int> &found)
{
    const size_t middle = nodes.size() / 2;
    if (nodes.empty() || !area.intersects(nodes[middle].bounds))
        return;
    if (area.contains(nodes[middle].point))
        found.push_back(nodes[middle].index);
    collect(nodes.first(middle), area, found);
    collect(nodes.subspan(middle + 1), area, found);
}

double PointIndex::medianSpacing() const
{
    if (m_nodes.size() < 2)
        return std::numeric_limits<double>::infinity();
    std::vector<qint64> gaps;
    for (const Node &node : m_nodes) {
        Search search{node.point, 2};
        search.visit(m_nodes);
        gaps.push_back(search.found.back().first);
    }
    const auto middle = gaps.begin() + std::ssize(gaps) / 2;
    std::ranges::nth_element(gaps, middle);
    return std::sqrt(static_cast<double>(*middle));
}

} // namespace tw
