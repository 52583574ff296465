#pragma once

#include "core/grid/projection.h"
#include "core/play/game.h"

#include <QColor>

class QPainter;

namespace tw {

/// Over each cell that the player can get to.
constexpr QRgb reachTint = qRgba(30, 220, 130, 56);

/// Draws over a level's picture, in its pixels.
struct VerdictPainter {
    QPainter &painter;
    const Projection &grid;
    QRectF exposed;
    double pixel = 1; ///< The size of one of the device's, which lines never get thinner than.

    /// A light line with a dark edge, so that it shows on any art.
    void drawTrail(const Trail &trail, const QColor &color) const;
    /// Traps as crossed cells, and a ring around what is out of reach.
    void drawFaults(const Verdict &verdict) const;
    void drawRoute(const Trail &route) const { drawTrail(route, QColor(255, 226, 70)); }
};

} // namespace tw
