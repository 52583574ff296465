#pragma once

#include "ui/canvas/tool.h"
#include "ui/legend/legend_controls.h"
#include "ui/level/selection_edits.h"

namespace tw {

struct PaintOptions {
    int size = 1;
    bool filled = false;
    bool contiguous = true;
    Qt::Orientations mirror;
    std::optional<Cutting> stamp; ///< What the brush paints in place of the chosen entry.
};

/// All that the level's tools see.
struct PaintContext {
    LevelDocument &document;
    ToolHost &host;
    LegendControls &legend;
    SelectionEdits &selectionEdits;
    CellWork &work;
    PaintOptions options;

    /// False, after telling the user why, if the active layer has no cells or is locked or hidden.
    [[nodiscard]] bool mayEditCells() const;
    /// Kept within reach of the level, however far the pointer strays.
    [[nodiscard]] QPoint cellAt(const PointerEvent &event) const;
    /// The sample of the chosen entry, for which the level's palette may grow. If there is none, it tells the user why.
    std::optional<Sample> chosenSample(CellImage &level) const;
    /// Finds the cells that mean the same as a cell: those joined to it, or all of them, as the options say. It may
    /// run on any thread.
    [[nodiscard]] std::function<CellSet(QPoint)> finderOfLikeCells(const Selection &within) const;
    /// Chooses the entry of a cell.
    void pick(QPoint cell);
};

} // namespace tw
