#include "ui/board/drawing/marks.h"

#include <QPainter>
#include <QPainterPath>

namespace tw {
namespace {

constexpr QColor markPaper(0xFF, 0xFF, 0xFF);
constexpr QColor pinnedInk(0xF0, 0x60, 0x00);
constexpr QColor linkInk(0x8A, 0x2B, 0xD8);
constexpr double smallestNumbered = 7.5;
/// Past this many, thick smooth lines take longer than a frame, and are too dense to follow anyway.
constexpr size_t mostDetailedHops = 400;

void drawHandleShape(QPainter &painter, const Handle &handle, double radius, const QColor &color)
{
    painter.setBrush(color);
    if (handle.number > 0) {
        painter.drawEllipse(handle.center, radius, radius);
        return;
    }
    const QPolygonF diamond{QList<QPointF>{{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}};
    painter.drawConvexPolygon(diamond.translated(handle.center));
}

void drawHandleNumber(QPainter &painter, const Handle &handle)
{
    const QString text = QString::number(handle.number);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(handle.radius * std::min(1.0, 2.5 / static_cast<double>(text.size()))));
    painter.setFont(font);
    const int lightness = (3 * qRed(handle.color) + 6 * qGreen(handle.color) + qBlue(handle.color)) / 10;
    painter.setPen(lightness > 150 ? markInk : markPaper);
    painter.drawText(QRectF(handle.center - QPointF(30, 30), QSizeF(60, 60)), Qt::AlignCenter, text);
}

QPolygonF arrowHead(const QLineF &line)
{
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    const QPointF middle = line.center();
    return QList<QPointF>{middle + 6.5 * along, middle - 5 * along + 6 * across, middle - 5 * along - 6 * across};
}

} // namespace

void drawHandle(QPainter &painter, const Handle &handle)
{
    const QColor color = QColor::fromRgb(handle.color);
    if (handle.radius < 4 && !handle.selected) {
        const auto square = [&](double radius) {
            return QRect((handle.center - QPointF(radius, radius)).toPoint(), QSizeF(2 * radius, 2 * radius).toSize());
        };
        painter.fillRect(square(handle.radius), markInk);
        painter.fillRect(square(handle.radius - 1), color);
        return;
    }
    painter.setPen(Qt::NoPen);
    if (handle.selected || handle.isEnd) {
        drawHandleShape(painter, handle, handle.radius + 4.5, markInk);
        drawHandleShape(painter, handle, handle.radius + 3.5, handle.selected ? selectedInk : markPaper);
    }
    drawHandleShape(painter, handle, handle.radius + 1, markInk);
    drawHandleShape(painter, handle, handle.radius, markPaper);
    drawHandleShape(painter, handle, handle.radius - 1.5, color);
    if (handle.number > 0 && handle.radius >= smallestNumbered)
        drawHandleNumber(painter, handle);
}

void drawHops(QPainter &painter, const std::vector<Hop> &hops, double radius)
{
    const auto drawLines = [&](const auto &penOf) {
        for (const Hop &hop : hops) {
            painter.setPen(penOf(hop));
            painter.drawLine(hop.line);
        }
    };
    const auto inkOf = [](const Hop &hop) { return hop.pinned ? pinnedInk : markInk; };
    painter.setRenderHint(QPainter::Antialiasing, hops.size() <= mostDetailedHops);
    if (hops.size() > mostDetailedHops) {
        const QPen plain(QColor(0x80, 0x86, 0x94), 0);
        const QPen pinned(pinnedInk, 0);
        drawLines([&](const Hop &hop) { return hop.pinned ? pinned : plain; });
        return;
    }
    drawLines([](const Hop &) { return QPen(markPaper, 4); });
    drawLines([&](const Hop &hop) { return QPen(inkOf(hop), 2); });
    painter.setPen(QPen(markPaper, 1));
    for (const Hop &hop : hops) {
        painter.setBrush(inkOf(hop));
        if (hop.line.length() > 2 * radius + 8)
            painter.drawConvexPolygon(arrowHead(hop.line));
    }
}

void drawLinkMark(QPainter &painter, const LinkMark &link, double radius, bool detailed)
{
    painter.setRenderHint(QPainter::Antialiasing, detailed);
    painter.setPen(detailed ? QPen(markPaper, 4.5) : QPen(linkInk, 0));
    painter.drawLine(link.line);
    const double length = link.line.length();
    if (!detailed || length < 1)
        return;
    // Dashes cost by the length of the whole line, however little of it shows.
    painter.setPen(QPen(linkInk, 2.5, length < 4000 ? Qt::DashLine : Qt::SolidLine));
    painter.drawLine(link.line);
    if (link.oneWay && length > 2 * radius + 16) {
        painter.setPen(QPen(markPaper, 1));
        painter.setBrush(linkInk);
        painter.drawConvexPolygon(arrowHead({link.line.pointAt(1 - (2 * radius + 18) / length), link.line.p2()}));
    }
    const QString kind = painter.fontMetrics().elidedText(link.kind.simplified(), Qt::ElideRight, 120);
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(kind) + 8, painter.fontMetrics().height());
    if (kind.isEmpty() || length < plate.width() + 2 * radius)
        return;
    plate.moveCenter(link.line.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(linkInk);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(markPaper);
    painter.drawText(plate, Qt::AlignCenter, kind);
}

void drawToken(QPainter &painter, QPointF foot)
{
    QPainterPath body(QPointF(-10, 2));
    body.quadTo(0, 9, 10, 2);
    body.quadTo(4, -6, 3, -17);
    body.lineTo(-3, -17);
    body.quadTo(-4, -6, -10, 2);
    painter.setPen(QPen(markInk, 1.5));
    painter.setBrush(QColor(0xFF, 0x3D, 0x8B));
    painter.drawPath(body.translated(foot));
    painter.drawEllipse(foot + QPointF(0, -22), 7, 7);
}

} // namespace tw
