#include "ui/canvas/view.h"

#include "ui/common/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmap>

namespace tw {

void drawCheckerboard(QPainter &painter, const View &view, const QRectF &area)
{
    constexpr int square = 8;
    const bool dark = isDark(view.palette);
    const QColor other(dark ? 0x3C4048 : 0xE2E4E8);
    QImage pattern(2 * square, 2 * square, QImage::Format_RGB32);
    pattern.fill(QColor(dark ? 0x32363D : 0xF7F8FA));
    {
        QPainter onPattern(&pattern);
        onPattern.fillRect(0, 0, square, square, other);
        onPattern.fillRect(square, square, square, square, other);
    }
    painter.save();
    painter.resetTransform();
    painter.setBrushOrigin(view.toScreen.map(QPointF()));
    painter.fillRect(view.toScreen.mapRect(area & view.exposed), QBrush(pattern));
    painter.restore();
}

void drawOutline(QPainter &painter, const QPainterPath &path, bool dashed)
{
    const double thin = std::max(1.0, std::floor(painter.device()->devicePixelRatio()));
    QPen pen(QColor(0, 0, 0, dashed ? 255 : 150), dashed ? thin : 3 * thin, Qt::SolidLine, Qt::SquareCap,
             Qt::MiterJoin);
    pen.setCosmetic(true);
    painter.strokePath(path, pen);
    pen.setColor(Qt::white);
    pen.setWidthF(thin);
    if (dashed)
        pen.setDashPattern({4, 4});
    painter.strokePath(path, pen);
}

void drawOutline(QPainter &painter, const QRectF &rect, bool dashed)
{
    QPainterPath path;
    path.addRect(rect);
    drawOutline(painter, path, dashed);
}

} // namespace tw
