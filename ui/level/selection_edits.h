#pragma once

#include "ui/level/cell_work.h"
#include "ui/level/cutting.h"

namespace tw {

/// Moves, turns, pastes and clears the selected cells. Each edit is part of the level at once, yet while nothing else
/// changes the cells keep floating: moving them on brings back what they covered.
class SelectionEdits {
public:
    using Transform = std::function<Clip(const Clip &)>;

    SelectionEdits(LevelDocument &document, CellWork &work) : m_document(document), m_work(work) {}

    /// A move in three parts, for a drag. With `copy`, the cells also stay where they were.
    void beginMove(bool copy);
    /// From where the move began, by the step that takes one cell to another.
    void moveBy(QPoint from, QPoint to);
    void endMove();
    void cancelMove();

    // These are commands, and may wait.
    void transform(const QString &text, const Transform &change);
    /// With its middle at a cell, as far as the level's edges allow.
    void paste(const Cutting &cutting, QPoint middle);
    void clear(const QString &text);
    /// Includes floating cells that hang over the level's edge.
    [[nodiscard]] Cutting selected() const;

private:
    struct Floating {
        Level under;
        std::map<LayerId, Clip> clips; ///< All of one shape.
    };
    struct Placed {
        Floating floating;
        LevelState state;
    };
    /// Gives the floating cells, on any thread.
    using Lift = std::function<Floating()>;

    [[nodiscard]] bool isFloating() const;
    [[nodiscard]] Lift lift(bool copy) const;
    [[nodiscard]] static Placed place(Floating floating, const Transform &change, LevelState state);
    void keepFloating(Floating floating);
    void apply(const QString &text, Placed placed);

    LevelDocument &m_document;
    CellWork &m_work;
    std::optional<Floating> m_floating;
    quint64 m_shownRevision = 0;
    Selection m_shownSelection;

    struct Move {
        Lift lift;
        std::optional<Floating> lifted; ///< None for so many cells that only their outline follows the pointer.
        std::optional<Floating> floatingBefore;
        Transform step;
    };
    Move m_move;
};

} // namespace tw
