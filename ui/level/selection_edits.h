#pragma once

#include "ui/level/cutting.h"
#include "ui/level/document/level_document.h"

namespace tw {

/// Moves, turns, pastes and clears the selected cells. Each edit is part of the level at once, yet while nothing else
/// changes the cells keep floating: moving them on brings back what they covered.
class SelectionEdits {
public:
    using Transform = std::function<Clip(const Clip &)>;

    explicit SelectionEdits(LevelDocument &document) : m_document(document) {}

    /// A move in three parts, for a drag. With `copy`, the cells also stay where they were.
    void beginMove(bool copy);
    /// From where the move began, by the step that takes one cell to another.
    void moveBy(QPoint from, QPoint to);
    void endMove();
    void cancelMove();

    void transform(const QString &text, const Transform &change);
    /// With its middle at a cell, as far as the level's edges allow.
    void paste(const Cutting &cutting, QPoint middle);
    void clear(const QString &text);
    /// Includes floating cells that hang over the level's edge.
    [[nodiscard]] Cutting selected() const;

private:
    struct Floating {
        CellImage under;
        Clip clip;
    };

    [[nodiscard]] bool isFloating() const;
    [[nodiscard]] Floating lifted(bool copy) const;
    void show(const QString &title, Floating floating, const Transform &change);

    LevelDocument &m_document;
    std::optional<Floating> m_floating;
    quint64 m_shownRevision = 0;
    Selection m_shownSelection;

    LevelState m_beforeMove;
    std::optional<Floating> m_floatingBeforeMove;
    Floating m_moving;
};

} // namespace tw
