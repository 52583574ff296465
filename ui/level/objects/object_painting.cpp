#include "ui/level/objects/object_painting.h"

#include "core/level/objects/object_points.h"

#include <QPainter>
#include <QPainterPath>
#include <QStaticText>

#include <algorithm>

namespace tw {
namespace {

// The side of a cell on screen, below which these would only be clutter.
constexpr double sideForOutlines = 5;
constexpr double sideForLinks = 5;
constexpr double sideForLabels = 12;

const QColor markerShade(0, 0, 0, 150);

double objectCellSide(const ObjectContext &context, const View &view)
{
    return std::min(context.grid().cell.width(), context.grid().cell.height()) * view.zoom;
}

QRectF exposedWithMargin(const View &view)
{
    const double margin = objectScreenMargin / view.zoom;
    return view.exposed.adjusted(-margin, -margin, margin, margin);
}

/// In screen units.
void drawObjectShape(QPainter &painter, const QPolygonF &outline, ObjectShape shape, QColor color)
{
    const auto draw = [&] {
        if (outline.size() == 1)
            painter.drawEllipse(outline.first(), 4, 4);
        else if (shape == ObjectShape::Line)
            painter.drawPolyline(outline);
        else
            painter.drawPolygon(outline);
    };
    const QPointF side = outline.size() > 1 ? outline[1] - outline[0] : QPointF(1, 1);
    const bool isUpright = shape == ObjectShape::Rect && (side.x() == 0 || side.y() == 0);
    const QColor fill(color.red(), color.green(), color.blue(), outline.size() == 1 ? 255 : 96);
    painter.setRenderHint(QPainter::Antialiasing, !isUpright);
    if (isUpright) {
        const QRect box = outline.boundingRect().toRect();
        painter.fillRect(box, fill);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(markerShade);
        painter.drawRect(box.adjusted(0, 0, -1, -1));
        painter.setPen(color);
        painter.drawRect(box.adjusted(1, 1, -2, -2));
        return;
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(markerShade, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    draw();
    painter.setBrush(fill);
    painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    draw();
}

void drawObjectLabels(QPainter &painter, const std::vector<std::pair<const ObjectIndex::Entry *, QRectF>> &markers)
{
    QFont font = painter.font();
    font.setPixelSize(10);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing, false);
    QHash<QString, QStaticText> labels;
    for (const auto &[entry, box] : markers) {
        const QString name =
            entry->object->type.isEmpty() ? QString("#%1").arg(entry->object->id) : entry->object->type;
        QStaticText &label = labels[name];
        if (label.text().isEmpty()) {
            label.setTextFormat(Qt::PlainText);
            label.setText(
                painter.fontMetrics().elidedText(name.simplified(), Qt::ElideRight, 2 * objectScreenMargin - 12));
            label.prepare({}, font);
        }
        QRectF plate({}, label.size() + QSizeF(6, 0));
        plate.moveCenter(box.center());
        if (plate.width() > box.width() || plate.height() > box.height())
            plate.moveBottom(box.top() - (box.isEmpty() ? 6 : 1));
        painter.fillRect(plate.toRect(), QColor(24, 26, 30, 200));
        painter.setPen(Qt::white);
        painter.drawStaticText(plate.toRect().topLeft() + QPoint(3, 0), label);
    }
}

/// The part of the line between two boxes' centres that lies outside both, or all of it if they overlap.
QLineF lineBetweenBoxes(const QRectF &from, const QRectF &to)
{
    const QLineF line(from.center(), to.center());
    const auto shareInside = [&line](const QRectF &box) {
        return std::min((box.width() / 2 + 1) / std::abs(line.dx()), (box.height() / 2 + 1) / std::abs(line.dy()));
    };
    const double start = shareInside(from);
    const double end = 1 - shareInside(to);
    return (end - start) * line.length() > 8 ? QLineF(line.pointAt(start), line.pointAt(end)) : line;
}

void drawPointPath(QPainter &painter, QPointF owner, const QPolygonF &points, const QColor &color)
{
    if (points.isEmpty())
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(color, 1, Qt::DotLine));
    painter.drawLine(owner, points.first());
    painter.setPen(QPen(markerShade, 3.5));
    painter.drawPolyline(points);
    painter.setPen(QPen(color, 1.6));
    painter.drawPolyline(points);
    painter.setPen(markerShade);
    painter.setBrush(color);
    for (const QPointF point : points)
        painter.drawEllipse(point, 3.5, 3.5);
}

void drawLinksOf(QPainter &painter, const View &view, const ObjectContext &context, const ObjectIndex::Entry &entry,
                 const QRectF &exposed)
{
    for (const ObjectId id : entry.targets) {
        const ObjectIndex::Entry *target = context.index.find(id);
        if (target != nullptr && target != &entry && (entry.bounds | target->bounds).intersects(exposed))
            drawLinkArrow(painter,
                          lineBetweenBoxes(view.toScreen.mapRect(entry.bounds), view.toScreen.mapRect(target->bounds)),
                          QColor::fromRgb(entry.color));
    }
    if (entry.object->fields.empty() || !entry.reach.intersects(exposed))
        return;
    for (const PointChain &chain : pointChainsOf(*entry.object, context.index.type(entry.object->type))) {
        if (chain.field)
            drawPointPath(painter, view.toScreen.map(entry.bounds.center()),
                          view.toScreen.map(chain.pixels(context.grid(), *entry.object).translated(entry.offset)),
                          QColor::fromRgb(entry.color));
    }
}

} // namespace

void drawLinkArrow(QPainter &painter, const QLineF &line, const QColor &color)
{
    if (line.length() < 1)
        return;
    const QPointF along = QPointF(line.dx(), line.dy()) / line.length();
    const QPointF across(-along.y(), along.x());
    const QPointF neck = line.p2() - 9 * along;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(markerShade, 3.5));
    painter.drawLine(line.p1(), neck);
    painter.setPen(QPen(color, 1.6));
    painter.drawLine(line.p1(), neck);
    painter.setPen(markerShade);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({line.p2(), neck + 5 * across, neck - 5 * across}));
}

void paintObjectMarkers(QPainter &painter, const View &view, const ObjectContext &context, const LevelLayer &layer,
                        bool inArt)
{
    const double side = objectCellSide(context, view);
    const QRectF exposed = exposedWithMargin(view).translated(layer.offset);
    std::vector<std::pair<const ObjectIndex::Entry *, QRectF>> labelled;
    painter.save();
    painter.resetTransform();
    for (const ObjectIndex::Entry &entry : context.index.ofLayer(layer.id)) {
        if ((inArt && entry.hasArt) || !entry.bounds.intersects(exposed))
            continue;
        const QRectF box = view.toScreen.mapRect(entry.bounds.translated(-layer.offset));
        if (side < sideForOutlines && std::max(box.width(), box.height()) < 2 * sideForOutlines) {
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.fillRect(QRect(box.topLeft().toPoint(), box.size().toSize().expandedTo({2, 2})),
                             QColor::fromRgb(entry.color));
            continue;
        }
        const QPolygonF outline = view.toScreen.map(objectOutline(context.grid(), *entry.object));
        drawObjectShape(painter, outline, entry.object->shape, QColor::fromRgb(entry.color));
        if (side >= sideForLabels)
            labelled.emplace_back(&entry, outline.boundingRect());
    }
    drawObjectLabels(painter, labelled);
    painter.restore();
}

void paintObjectLinks(QPainter &painter, const View &view, const ObjectContext &context)
{
    const bool showsAll = objectCellSide(context, view) >= sideForLinks;
    const QRectF exposed = exposedWithMargin(view);
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    const ObjectIds &selected = context.document.selectedObjects();
    if (const auto *only = selected.size() == 1 ? context.index.find(selected.front()) : nullptr; only && !showsAll)
        drawLinksOf(painter, view, context, *only, exposed);
    for (const LevelLayer &layer : context.document.level().layers) {
        if (!layer.visible || !showsAll)
            continue;
        for (const ObjectIndex::Entry &entry : context.index.ofLayer(layer.id))
            drawLinksOf(painter, view, context, entry, exposed);
    }
    painter.restore();
}

void paintObjectSelection(QPainter &painter, const View &view, const ObjectContext &context)
{
    const QRectF exposed = exposedWithMargin(view);
    const double dot = 6 / view.zoom;
    QPainterPath outlines;
    for (const ObjectId id : context.document.selectedObjects()) {
        const ObjectIndex::Entry *entry = context.index.find(id);
        if (entry == nullptr || !entry->bounds.intersects(exposed))
            continue;
        if (entry->object->shape == ObjectShape::Point)
            outlines.addEllipse(entry->bounds.center(), dot, dot);
        else
            outlines.addPolygon(objectOutline(context.grid(), *entry->object).translated(entry->offset));
    }
    if (const std::optional<PaintedPick> &pick = context.painted())
        outlines.addPolygon(objectOutline(context.grid(), pick->object)
                                .translated(context.document.level().layer(pick->layer)->offset));
    drawOutline(painter, outlines, true);
}

} // namespace tw
