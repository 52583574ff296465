#include "core/level/objects/object_geometry.h"

#include "core/base/limits.h"
#include "core/level/objects/object_json.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tw {
namespace {

constexpr QPointF halfCell(0.5, 0.5);

/// Without the noise that a way through pixels leaves, and within what a level file may hold.
double tidy(double cells)
{
    return std::clamp<double>(std::round(cells * 1e6) / 1e6, -limits::coordinate, limits::coordinate) + 0.0;
}

QPointF tidy(QPointF cells)
{
    return {tidy(cells.x()), tidy(cells.y())};
}

QPointF exactPointOfPixel(const Projection &grid, QPointF position)
{
    return tidy(grid.placeAt(position) - halfCell);
}

QPointF middleOf(const LevelObject &object)
{
    return {object.box.width() / 2, object.box.height() / 2};
}

/// Moves the object until this place in it lies at a pixel.
void pinObject(LevelObject &object, const Projection &grid, QPointF place, QPointF pixel)
{
    const QPointF way = pixel - objectFrame(grid, object).map(place);
    object.box.moveTo(exactPointOfPixel(grid, pixelOfPoint(grid, object.box.topLeft()) + way));
}

void mapFieldPixels(LevelObject &object, const ObjectType *type, const Projection &grid, const QTransform &map)
{
    if (type != nullptr)
        mapPointFields(object.fields, *type,
                       [&](QPointF point) { return exactPointOfPixel(grid, map.map(pixelOfPoint(grid, point))); });
}

/// Carries the object's centre and its fields' points through `map`, and gives it a rotation.
void carryObject(LevelObject &object, const ObjectType *type, const Projection &grid, const QTransform &map,
                 double rotation)
{
    const QPointF centre = map.map(objectFrame(grid, object).map(middleOf(object)));
    object.rotation = tidy(rotation - 360 * std::floor(rotation / 360));
    pinObject(object, grid, middleOf(object), centre);
    mapFieldPixels(object, type, grid, map);
}

QTransform aboutPixel(QPointF pixel, const QTransform &change)
{
    return QTransform::fromTranslate(-pixel.x(), -pixel.y()) * change * QTransform::fromTranslate(pixel.x(), pixel.y());
}

double distanceToSegment(QPointF position, QPointF from, QPointF to)
{
    const QPointF way = to - from;
    const double length = QPointF::dotProduct(way, way);
    const double along = length > 0 ? std::clamp(QPointF::dotProduct(position - from, way) / length, 0.0, 1.0) : 0;
    return QLineF(position, from + along * way).length();
}

} // namespace

QTransform objectFrame(const Projection &grid, const LevelObject &object)
{
    const QPointF pivot = grid.objectBox(object.box).topLeft();
    QTransform frame(grid.cell.width(), 0, 0, grid.cell.height(), pivot.x(), pivot.y());
    if (grid.isSlanted()) {
        const QPointF origin = grid.project(object.box.topLeft());
        const QPointF across = grid.project({1, 0}) - grid.project({0, 0});
        const QPointF down = grid.project({0, 1}) - grid.project({0, 0});
        frame = {across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()};
    }
    return object.rotation == 0 ? frame : frame * aboutPixel(pivot, QTransform().rotate(object.rotation));
}

QPolygonF objectOutline(const Projection &grid, const LevelObject &object)
{
    constexpr int ellipseCorners = 32;
    QPolygonF corners;
    if (object.shape == ObjectShape::Rect) {
        corners = QPolygonF(QRectF({}, object.box.size()));
    } else if (object.shape == ObjectShape::Ellipse) {
        const QPointF middle = middleOf(object);
        for (int corner = 0; corner <= ellipseCorners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / ellipseCorners;
            corners << middle + QPointF(middle.x() * std::cos(angle), middle.y() * std::sin(angle));
        }
    } else if (object.hasPoints() && !object.points.isEmpty()) {
        corners = object.points;
        if (object.shape == ObjectShape::Polygon)
            corners << object.points.first();
    } else {
        corners << QPointF();
    }
    return objectFrame(grid, object).map(corners);
}

bool objectCovers(const Projection &grid, const LevelObject &object, QPointF position, double reach)
{
    const QPolygonF outline = objectOutline(grid, object);
    if (object.shape != ObjectShape::Line && outline.containsPoint(position, Qt::OddEvenFill))
        return true;
    for (qsizetype corner = 0; corner < outline.size(); ++corner) {
        if (distanceToSegment(position, outline[std::max<qsizetype>(corner - 1, 0)], outline[corner]) <= reach)
            return true;
    }
    return false;
}

QPointF pixelOfPoint(const Projection &grid, QPointF point)
{
    return grid.pointAt(point + halfCell);
}

QPointF pointOfPixel(const Projection &grid, QPointF position, Snap snap)
{
    return snap == Snap::Cells ? tidy(grid.cellAt(position)) : snapped(exactPointOfPixel(grid, position), snap);
}

double snapped(double cells, Snap snap)
{
    const double steps = snap == Snap::Cells ? 1 : snap == Snap::Halves ? 2 : 100;
    return tidy(std::round(cells * steps) / steps);
}

QPointF snapped(QPointF cells, Snap snap)
{
    return {snapped(cells.x(), snap), snapped(cells.y(), snap)};
}

QPointF snappedWay(const Projection &grid, const LevelObject &object, QPointF by, Snap snap)
{
    const QPointF from = pixelOfPoint(grid, object.box.topLeft());
    return pixelOfPoint(grid, pointOfPixel(grid, from + by, snap)) - from;
}

void moveObject(LevelObject &object, const ObjectType *type, const Projection &grid, QPointF pixels)
{
    if (pixels.isNull())
        return;
    object.box.moveTo(exactPointOfPixel(grid, pixelOfPoint(grid, object.box.topLeft()) + pixels));
    mapFieldPixels(object, type, grid, QTransform::fromTranslate(pixels.x(), pixels.y()));
}

void turnObject(LevelObject &object, const ObjectType *type, const Projection &grid, QPointF about, double degrees)
{
    carryObject(object, type, grid, aboutPixel(about, QTransform().rotate(degrees)), object.rotation + degrees);
}

void flipObject(LevelObject &object, const ObjectType *type, const Projection &grid, QPointF about,
                Qt::Orientation direction)
{
    const bool across = direction == Qt::Horizontal;
    const QTransform mirror = QTransform::fromScale(across ? -1 : 1, across ? 1 : -1);
    const QTransform map = aboutPixel(about, mirror);
    const QPolygonF corners = map.map(objectFrame(grid, object).map(object.points));
    carryObject(object, type, grid, map, -object.rotation);
    if (object.hasPoints())
        setObjectCorners(object, grid, objectFrame(grid, object).inverted().map(corners));
    if (const std::optional<ObjectLook> look = lookOf(object))
        object.look["turn"] = look->turn ^ (across ? 1 : 2);
}

void setObjectRotation(LevelObject &object, const Projection &grid, double degrees)
{
    carryObject(object, nullptr, grid, {}, degrees);
}

void resizeObject(LevelObject &object, const Projection &grid, const QRectF &box)
{
    const QPointF corner = objectFrame(grid, object).map(box.topLeft());
    object.box = {tidy(object.box.topLeft() + box.topLeft()), QSizeF(tidy(box.width()), tidy(box.height()))};
    if (object.rotation != 0)
        pinObject(object, grid, {}, corner);
}

void setObjectCorners(LevelObject &object, const Projection &grid, const QPolygonF &corners)
{
    const QRectF around = corners.boundingRect();
    const QPointF origin = objectFrame(grid, object).map(around.topLeft());
    object.points = corners.translated(-around.topLeft());
    for (QPointF &corner : object.points)
        corner = tidy(corner);
    resizeObject(object, grid, around);
    pinObject(object, grid, {}, origin);
}

void setObjectShape(LevelObject &object, ObjectShape shape)
{
    const bool hadPoints = object.hasPoints();
    object.shape = shape;
    if (!hadPoints && object.hasPoints() && object.box.isEmpty())
        object.box.setSize({1, 1});
    // The shape's own points take the name.
    if (object.hasPoints() && object.fields.contains("points")) {
        Json field = std::move(object.fields["points"]);
        object.fields.erase("points");
        object.fields["points_"] = std::move(field);
    }
    const QRectF box({}, object.box.size());
    if (!object.hasPoints())
        object.points.clear();
    else if (!hadPoints && shape == ObjectShape::Line)
        object.points = QPolygonF({box.topLeft(), box.bottomRight()});
    else if (!hadPoints)
        object.points = QPolygonF({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()});
}

} // namespace tw
