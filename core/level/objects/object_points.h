#pragma once

#include "core/level/objects/object_geometry.h"

#include <string>
#include <vector>

namespace tw {

/// Points of an object that can be moved one by one: the corners of its shape, or those of a field.
struct PointChain {
    std::optional<std::string> field;
    int item = -1;         ///< In a list of `points`.
    bool isSingle = false; ///< The field holds one point, and no list of them.
    bool isClosed = false;
    QPolygonF points; ///< As the object stores them.

    [[nodiscard]] qsizetype fewestPoints() const { return field ? 0 : isClosed ? 3 : 2; }
    [[nodiscard]] QPolygonF pixels(const Projection &grid, const LevelObject &object) const;
    [[nodiscard]] QPointF pointAt(const Projection &grid, const LevelObject &object, QPointF pixel, Snap snap) const;
    /// A field with no points left is unset.
    void storeIn(LevelObject &object, const Projection &grid) const;
};

/// `type` may be null. Fields whose value has the wrong form are left out.
std::vector<PointChain> pointChainsOf(const LevelObject &object, const ObjectType *type);

} // namespace tw
