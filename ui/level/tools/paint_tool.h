#pragma once

#include "ui/level/tools/cell_tool.h"

namespace tw {

/// A tool that paints the chosen entry, or erases with the right button. It keeps to the selection and the mirrors.
class PaintTool : public CellTool {
public:
    using CellTool::CellTool;

protected:
    /// Begins the gesture; false if the layer cannot be edited.
    bool startDraft();
    /// Also settles the ink; false if there is none.
    bool startPainting(bool erase);
    /// Adds cells to the draft, and shows it.
    void paintCells(const CellSet &cells) { paintExactly(reach(cells)); }
    void paintExactly(const CellSet &cells);
    /// Paints these cells in place of those of the previous call, touching only the difference.
    void paintInstead(const CellSet &cells);
    [[nodiscard]] CellImage &draft() { return m_draft; }
    void showDraft() { document().gesture().preview(document().withCells(m_draft)); }
    /// For cells that take a pass over the level to find. On a large one they may appear after the gesture has ended.
    void paintFound(const std::function<CellSet()> &find);

    /// With the mirror images, inside the level and the selection.
    [[nodiscard]] CellSet reach(const CellSet &cells) const;
    /// The name of the undo step.
    [[nodiscard]] virtual QString stepName() const = 0;

    void finish() override;
    void rollBack() override;
    void paintGhost(QPainter &painter, const View &view, QPoint cell, const CellSet &cells) const override;
    /// Paints what a click on `cell` would, which covers `cells`. False if there is nothing to paint with.
    virtual bool inkGhost(CellImage &image, QPoint cell, const CellSet &cells) const;

private:
    [[nodiscard]] QString undoText() const;
    void paintColorsOf(QPainter &painter, const View &view, const CellImage &image, const CellSet &cells) const;

    CellImage m_draft;
    CellSet m_shape;
    Ink m_ink;
    bool m_erasing = false;
};

} // namespace tw
