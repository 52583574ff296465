#pragma once

#include "core/level/edits/floating_cells.h"
#include "ui/level/cell_work.h"

namespace tw {

/// Moves, turns, pastes and clears the selected cells. Each edit is part of the level at once, yet while nothing else
/// changes the cells keep floating: moving them on brings back what they covered.
class SelectionEdits {
public:
    SelectionEdits(LevelDocument &document, CellWork &work) : m_document(document), m_work(work) {}

    /// Whether edits take the cells and objects of every layer that is shown and not locked.
    [[nodiscard]] bool takesAllLayers() const { return m_takesAllLayers; }
    void setTakesAllLayers(bool all);

    /// A move in three parts, for a drag. With `copy`, the cells also stay where they were.
    void beginMove(bool copy);
    /// From where the move began, by the step that takes one cell to another.
    void moveBy(QPoint from, QPoint to);
    void endMove();
    void cancelMove();

    // These are commands, and may wait.
    void transform(const QString &text, const Rearrangement &how);
    /// With its middle at a cell, as far as the level's edges allow.
    void paste(const StackCutting &cutting, QPoint middle);
    void clear(const QString &text);
    /// Includes floating cells that hang over the level's edge.
    [[nodiscard]] StackCutting selected() const;

private:
    struct Placed {
        FloatingCells floating;
        LevelState state;
    };
    /// Gives the floating cells, on any thread.
    using Lift = std::function<FloatingCells()>;

    [[nodiscard]] bool isFloating() const;
    [[nodiscard]] std::vector<LayerId> layersToTake() const;
    [[nodiscard]] Lift lift(bool copy) const;
    [[nodiscard]] static Placed place(FloatingCells floating, const Rearrangement &how, LevelState state);
    void keepFloating(FloatingCells floating);
    void apply(const QString &text, Placed placed);

    LevelDocument &m_document;
    CellWork &m_work;
    bool m_takesAllLayers = false;
    std::optional<FloatingCells> m_floating;
    quint64 m_shownRevision = 0;
    Selection m_shownSelection;

    struct Move {
        Lift lift;
        std::optional<FloatingCells> lifted; ///< None for so many cells that only their outline follows the pointer.
        std::optional<FloatingCells> floatingBefore;
        std::optional<Rearrangement> step;
    };
    Move m_move;
};

/// The cells of one layer of a cutting: that of this name, else the frontmost that has any.
Cutting cellsOfLayer(const StackCutting &cutting, const QString &name);

} // namespace tw
