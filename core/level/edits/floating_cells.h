#pragma once

#include "core/level/cells/cutting.h"
#include "core/level/edits/rearrangement.h"
#include "core/level/loaded_level.h"
#include "core/level/objects/object_edits.h"

#include <map>
#include <vector>

namespace tw {

/// What some layers hold within one shape, away from their level. Layers are back to front.
struct StackCutting {
    struct Layer {
        QString name;
        bool isMain = false;
        std::optional<Cutting> cells;
        ObjectCopies objects;
    };

    std::vector<Layer> layers;
};

/// Cells of one or more layers, with the objects on them, lifted off their level. Moving them on brings back what they
/// covered.
class FloatingCells {
public:
    /// `layers` has at least one cell layer, and all those have the size of `grid`. With `copy`, everything also stays
    /// where it is.
    static FloatingCells lift(LoadedLevel level, const Grid &grid, const std::vector<LayerId> &layers,
                              const CellSet &cells, bool copy);
    /// Each layer of the cutting goes to the one of its name, which is added if there is none.
    static Result<FloatingCells> paste(LoadedLevel level, const Grid &grid, const StackCutting &cutting);

    void rearrange(const Rearrangement &how);
    /// Leaves a copy where they are.
    void stamp();

    [[nodiscard]] bool holds(LayerId layer) const { return m_clips.contains(layer); }
    [[nodiscard]] const Clip &shape() const { return m_clips.begin()->second; }
    [[nodiscard]] Level placed() const;
    /// The level without them.
    [[nodiscard]] Level remainder() const;
    [[nodiscard]] StackCutting cutting() const;

private:
    FloatingCells(LoadedLevel under, const Grid &grid) : m_under(std::move(under)), m_grid(grid) {}

    [[nodiscard]] ObjectCopies copiesOn(const LevelLayer &layer) const;
    void floatCopiesOfObjects();

    LoadedLevel m_under; ///< It has the floating objects too, where they now are.
    Grid m_grid;
    std::map<LayerId, Clip> m_clips; ///< All of one shape.
    ObjectIds m_objects;
};

} // namespace tw
