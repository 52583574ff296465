#pragma once

#include "core/base/json.h"

#include <QPolygonF>
#include <QRectF>

namespace tw {

using ObjectId = int;

enum class ObjectShape { Rect, Ellipse, Point, Polygon, Line };

/// An object that was placed on an object layer, as opposed to one that a painted colour stands for.
struct LevelObject {
    ObjectId id = 0; ///< Unique in its level, and never used again.
    QString type;
    QRectF box{0, 0, 1, 1}; ///< In cells from the top left, before the rotation.
    double rotation = 0;    ///< In degrees, clockwise about the top left.
    ObjectShape shape = ObjectShape::Rect;
    QPolygonF points; ///< Of a polygon or a line.
    Json look;        ///< Art of its own, or null.
    Json fields = Json::object();
    JsonComments comments; ///< Their paths are empty, so that they stay with an object that moves in the file.

    bool operator==(const LevelObject &) const = default;
};

} // namespace tw
