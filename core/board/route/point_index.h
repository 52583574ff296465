#pragma once

#include <QRect>

#include <cmath>
#include <span>
#include <vector>

namespace tw {

constexpr qint64 squaredDistance(QPoint a, QPoint b)
{
    const qint64 x = a.x() - b.x();
    const qint64 y = a.y() - b.y();
    return x * x + y * y;
}

/// Unlike std::hypot, a square root is rounded the same way on every platform.
inline double distanceBetween(QPoint a, QPoint b)
{
    return std::sqrt(static_cast<double>(squaredDistance(a, b)));
}

/// Positive if going from `a` to `b` turns clockwise on screen, seen from `origin`.
constexpr qint64 turnAround(QPoint origin, QPoint a, QPoint b)
{
    return qint64{a.x() - origin.x()} * (b.y() - origin.y()) - qint64{a.y() - origin.y()} * (b.x() - origin.x());
}

/// A k-d tree. Its answers, ties included, are the same on every platform.
class PointIndex {
public:
    explicit PointIndex(std::span<const QPoint> points = {});

    /// The indices of up to `count` points, nearest first; only those inside `area` unless that is null.
    [[nodiscard]] std::vector<int> nearest(QPoint to, int count, const QRect &area = {}) const;
    /// In no useful order.
    [[nodiscard]] std::vector<int> inside(const QRect &area) const;
    /// The median distance from a point to its nearest other; infinite for fewer than two.
    [[nodiscard]] double medianSpacing() const;

private:
    /// The middle node of a range splits it.
    struct Node {
        QPoint point;
        int index;
        QRect bounds; ///< Of its range.
    };
    struct Search;

    static void build(std::span<Node> nodes);
    static void collect(std::span<const Node> nodes, const QRect &area, std::vector<int> &found);

    std::vector<Node> m_nodes;
};

} // namespace tw
