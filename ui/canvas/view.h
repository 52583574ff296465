#pragma once

#include <QPalette>
#include <QRectF>
#include <QTransform>

class QPainter;

namespace tw {

/// How the document is being shown. Painters arrive set to document coordinates, with their state saved;
/// for handles and labels of a fixed size, reset the transform and map points with `toScreen`.
struct View {
    QTransform toScreen;
    double zoom = 1;       ///< Screen units for one document unit.
    double pixelRatio = 1; ///< Device pixels for one screen unit.
    QRectF exposed;        ///< The part to paint, in document coordinates.
    bool showGrid = false;
    QPalette palette;
};

/// The pattern behind transparent pixels, under `area` of the document.
void drawCheckerboard(QPainter &painter, const View &view, const QRectF &area);

/// A thin outline that shows on any colour: white on black, dashed for a selection.
void drawOutline(QPainter &painter, const QPainterPath &path, bool dashed = false);
void drawOutline(QPainter &painter, const QRectF &rect, bool dashed = false);

} // namespace tw
