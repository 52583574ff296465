#pragma once

#include "core/legend/entry_art.h"

#include <QPolygonF>
#include <QRectF>

#include <memory>

namespace tw {

using ObjectId = int;

enum class ObjectShape { Rect, Ellipse, Point, Polygon, Line };

/// Where something stood in its file, for messages. It is no part of a value, so all are equal.
struct SourceLine {
    int number = 0;

    bool operator==(const SourceLine & /*other*/) const { return true; }
};

/// An object that was placed on an object layer, as opposed to one that a painted colour stands for.
struct LevelObject {
    /// Keys that a file may leave out.
    enum OptionalKey { Width = 1, Height = 2, Rotation = 4, Shape = 8 };

    ObjectId id = 0; ///< Unique in its level, and never used again. A file may use 0.
    QString type;
    QRectF box{0, 0, 1, 1}; ///< In cells from the top left, before the rotation.
    double rotation = 0;    ///< In degrees, clockwise about the top left.
    ObjectShape shape = ObjectShape::Rect;
    QPolygonF points; ///< Of a polygon or a line, in cells from the box's top left.
    Json look;        ///< Art of its own, or null. Its `art` is resolved; see lookOf().
    Json fields = Json::object();
    JsonComments comments; ///< Their paths are empty, so that they stay with an object that moves in the file.
    int statedDefaults =
        0; ///< The OptionalKeys that its file spells out with their defaults, which a game may rely on.
    SourceLine line;

    [[nodiscard]] bool hasPoints() const { return shape == ObjectShape::Polygon || shape == ObjectShape::Line; }

    bool operator==(const LevelObject &) const = default;
};

using ObjectPtr = std::shared_ptr<const LevelObject>;

/// An object's `look`. Its `art` is resolved already.
struct ObjectLook : EntryArt {
    int turn = 0; ///< 4 swaps x and y, then 1 mirrors left to right and 2 top to bottom.
};

/// Nothing for an object without one.
std::optional<ObjectLook> lookOf(const LevelObject &object);

/// Whether a name is one of a placed object's own keys, and so not free for a field.
bool isObjectKey(std::string_view name);

} // namespace tw
