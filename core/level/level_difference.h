#pragma once

#include "core/grid/cell_set.h"
#include "core/level/level.h"

namespace tw {

/// How a level differs from another. Layers are paired by name, but the two main ones always with each other.
struct LevelDifference {
    struct Cells {
        LayerId layer = 0;
        LayerId otherLayer = 0;
        CellSet cells; ///< Of another colour, or beyond the edge of one of the two.
    };
    /// Paired by id. One of the two is null for an object that only one level has.
    struct Object {
        ObjectPtr own;
        ObjectPtr other;
    };

    std::vector<Cells> cells;
    std::vector<Object> objects;
    QStringList ownLayers; ///< The names of those that the other level lacks.
    QStringList otherLayers;
    bool hasOtherProperties = false;

    [[nodiscard]] qint64 cellCount() const;
};

LevelDifference compareLevels(const Level &own, const Level &other);

} // namespace tw
