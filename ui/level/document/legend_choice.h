#pragma once

#include "core/level/cells/cell_image.h"
#include "ui/legend/legend_document.h"

namespace tw {

/// The legend that was picked for an image, else the one that the CLI would find; empty if there is neither.
QString legendPathFor(const QString &imagePath);
void rememberLegendPath(const QString &imagePath, const QString &legendPath);

struct ChosenLegend {
    std::shared_ptr<LegendDocument> document;
    std::optional<Notice> notice; ///< Why it is a proposed one.
};

/// Opens the legend at `legendPath`, or proposes one if that is empty or fails. Levels of one folder share a proposal.
ChosenLegend chooseLegend(Workspace &workspace, const QString &imagePath, const QString &legendPath,
                          const CellImage &level);

/// Gives a proposal entries for a level's new colours, and returns how many those are. Of a photograph's, it takes
/// only the commonest.
qsizetype extendProposedLegend(LegendDocument &legend, const CellImage &level);
/// A legend with entries for the colours of a level that it lacks.
Legend withColorsOf(const CellImage &level, const Legend &legend, qsizetype *lacking = nullptr);

} // namespace tw
