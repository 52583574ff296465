#pragma once

#include "core/grid/projection.h"
#include "core/legend/object_type.h"
#include "core/level/level_object.h"

#include <QTransform>

// Where placed objects lie in the picture of any grid, without their layer's offset.
namespace tw {

enum class Snap { Cells, Halves, None };

/// From cells, counted from the object's top left, to pixels. On an isometric grid that is its footprint.
QTransform objectFrame(const Projection &grid, const LevelObject &object);
/// In pixels. A point has one corner, and a line is left open.
QPolygonF objectOutline(const Projection &grid, const LevelObject &object);
/// Inside it, or within `reach` pixels of its outline.
bool objectCovers(const Projection &grid, const LevelObject &object, QPointF position, double reach);

/// The value of a `point` field names a cell, and so shows at that cell's centre.
QPointF pixelOfPoint(const Projection &grid, QPointF point);
QPointF pointOfPixel(const Projection &grid, QPointF position, Snap snap);
double snapped(double cells, Snap snap);
QPointF snapped(QPointF cells, Snap snap);

/// The nearest way to `by`, in pixels, that leaves an object at a snapped place.
QPointF snappedWay(const Projection &grid, const LevelObject &object, QPointF by, Snap snap);

// The points in the object's fields go along in these three. `type` may be null.
void moveObject(LevelObject &object, const ObjectType *type, const Projection &grid, QPointF pixels);
void turnObject(LevelObject &object, const ObjectType *type, const Projection &grid, QPointF about, double degrees);
void flipObject(LevelObject &object, const ObjectType *type, const Projection &grid, QPointF about,
                Qt::Orientation direction);

/// About its centre, although the file's rotation is about its top left.
void setObjectRotation(LevelObject &object, const Projection &grid, double degrees);
/// `box` is in the cells of objectFrame().
void resizeObject(LevelObject &object, const Projection &grid, const QRectF &box);
/// Of a polygon or a line, in the cells of objectFrame(). Its box becomes the one around them.
void setObjectCorners(LevelObject &object, const Projection &grid, const QPolygonF &corners);
/// A polygon or a line starts with corners of its box.
void setObjectShape(LevelObject &object, ObjectShape shape);

} // namespace tw
