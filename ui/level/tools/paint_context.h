#pragma once

#include "core/level/edits/ink.h"
#include "ui/canvas/tool.h"
#include "ui/legend/legend_controls.h"
#include "ui/level/selection_edits.h"

namespace tw {

class ArtMode;

struct PaintOptions {
    int size = 1;
    bool filled = false;
    bool contiguous = true;
    Qt::Orientations mirror;
    std::optional<Cutting> stamp;  ///< What the tools paint in place of the chosen entry.
    bool scatters = false;         ///< Each cell gets one of the stamp's at random.
    std::optional<Cutting> picked; ///< The exact cell that the chosen entry was picked from.
};

/// All that the level's tools see.
struct PaintContext {
    LevelDocument &document;
    ToolHost &host;
    LegendControls &legend;
    SelectionEdits &selectionEdits;
    CellWork &work;
    ArtMode &art;
    PaintOptions options;

    /// False, after telling the user why, if the active layer has no cells or is locked or hidden.
    [[nodiscard]] bool mayEditCells() const;
    /// Kept within reach of the level, however far the pointer strays.
    [[nodiscard]] QPoint cellAt(const PointerEvent &event) const;
    /// What the tools paint on `image`, whose palette may grow. A stamp repeats from `origin`. Empty if there is
    /// nothing that the image can hold.
    [[nodiscard]] Ink inkFor(CellImage &image, QPoint origin) const;
    [[nodiscard]] Ink eraserFor(CellImage &image) const;
    /// Tells the user why there is no ink.
    void explainLackOfInk() const;
    /// The stamp, or else one cell of what the tools paint.
    [[nodiscard]] std::optional<Cutting> brushAsStamp() const;
    /// Finds the cells that mean the same as a cell: those joined to it, or all of them, as the options say. It may
    /// run on any thread.
    [[nodiscard]] std::function<CellSet(QPoint)> finderOfLikeCells(const Selection &within) const;
    /// Chooses the entry of a cell.
    void pick(QPoint cell);
};

} // namespace tw
