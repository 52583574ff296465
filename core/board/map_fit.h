#pragma once

#include <QPoint>
#include <QPointF>

#include <span>

namespace tw {

/// How a point map as a whole has been scaled and shifted.
struct MapFit {
    QPointF scale{1, 1};
    QPointF shift;
    bool isUncertain = false; ///< Two very different ones fit alike, so neither is used.

    [[nodiscard]] QPoint map(QPoint place) const;
    [[nodiscard]] bool moves() const { return scale != QPointF(1, 1) || !shift.isNull(); }
};

/// The one that takes most of the old markers onto new ones. It does not move unless that fits far better.
MapFit bestFit(std::span<const QPoint> before, std::span<const QPoint> now);

} // namespace tw
