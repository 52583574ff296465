#pragma once

#include "ui/board/board_document.h"
#include "ui/legend/legend_controls.h"
#include "ui/panels/problems_panel.h"

namespace tw {

/// The document's diagnostics, with the fixes that apply.
std::vector<Problem> boardProblemList(BoardDocument &document, LegendControls &legend);

/// The square whose centre is at a diagnostic's place, or -1.
int squareOfProblem(const BoardDocument &document, const Diagnostic &diagnostic);

} // namespace tw
