#pragma once

#include "core/formats/export_job.h"

#include <QImage>

class QPainter;

namespace tw {

/// A level, a board or a world as something to draw at any size, in a PNG or on paper.
struct Printable {
    QString file; ///< For messages.
    QSizeF size;  ///< In its own pixels, as all that is not zoomed.
    double cellWidth = 1;
    QSizeF cut; ///< Pages end on a multiple of this where they can; empty if anywhere will do.
    bool isPixelArt = true;
    /// Draws a part of the zoomed picture. Several threads call it at once.
    std::function<Result<QImage>(const QRect &area, double zoom)> render;
    /// Draws lines and text over this part, in its own pixels, of which `dot` is the thinnest that shows. May be empty.
    std::function<void(QPainter &, const QRectF &part, double dot)> mark;
    /// A good height for bands; may be empty.
    std::function<int(double zoom)> bandHeight;
};

/// A part of a picture that is `size` unzoomed, zoomed without smoothing. It asks `source` for a little at a time.
Result<QImage> zoomedPart(const QRect &area, double zoom, QSize size,
                          const std::function<Result<QImage>(const QRect &)> &source);

/// At the options' zoom.
Result<ExportFiles> printableAsPng(const Printable &picture, ExportJob &job);
/// At the options' cell size, on their paper.
Result<ExportFiles> printableAsPdf(const Printable &picture, ExportJob &job);

} // namespace tw
