#include "core/art/verdict_drawing.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace tw {
namespace {

void strokeWithEdge(const VerdictPainter &on, const QPainterPath &path, const QColor &color, const QColor &edge)
{
    const double width = std::clamp(on.grid.cell.height() / 10.0, 1.5 * on.pixel, 3 * on.pixel);
    on.painter.save();
    on.painter.setRenderHint(QPainter::Antialiasing);
    on.painter.strokePath(path, QPen(edge, width + 2 * on.pixel, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    on.painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    on.painter.restore();
}

} // namespace

void VerdictPainter::drawTrail(const Trail &trail, const QColor &color) const
{
    const double margin = 2 * grid.cell.width() + 2 * grid.cell.height() + 8 * pixel;
    const QRectF around = exposed.adjusted(-margin, -margin, margin, margin);
    QPainterPath path;
    for (const QPolygonF &part : trail) {
        bool drawing = false;
        for (qsizetype index = 0; index < part.size(); ++index) {
            const QPointF point = grid.pointAt(part[index]);
            const bool shows = around.contains(point);
            const bool farEnough = (point - path.currentPosition()).manhattanLength() >= 3 * pixel;
            if (shows && !drawing)
                path.moveTo(point);
            else if (shows && (farEnough || index + 1 == part.size()))
                path.lineTo(point);
            drawing = shows;
        }
    }
    strokeWithEdge(*this, path, color, QColor(0, 0, 0, 150));
}

void VerdictPainter::drawFaults(const Verdict &verdict) const
{
    const QColor red(229, 31, 58);
    const bool showsDetail = grid.cell.height() >= 6 * pixel;
    QPainterPath marks;
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(229, 31, 58, showsDetail ? 90 : 220));
    for (const QPoint cell : verdict.traps) {
        const QRectF box = grid.box(cell);
        if (!box.intersects(exposed))
            continue;
        painter.drawConvexPolygon(grid.outline(cell));
        for (const double side : {-1, 1}) {
            const QPointF arm(side * box.width() / 5, box.height() / 5);
            if (showsDetail)
                marks.addPolygon({box.center() - arm, box.center() + arm});
        }
    }
    for (const CourseTarget &target : verdict.unreachable) {
        const double around = grid.cell.height() / 6.0 + (showsDetail ? 0 : 2 * pixel);
        const QRectF ring = grid.boundsOf(target.cells).adjusted(-around, -around, around, around);
        if (!ring.adjusted(-4 * pixel, -4 * pixel, 4 * pixel, 4 * pixel).intersects(exposed))
            continue;
        if (showsDetail)
            marks.addEllipse(ring);
        else
            painter.drawRect(ring);
    }
    painter.restore();
    strokeWithEdge(*this, marks, red, Qt::white);
}

} // namespace tw
