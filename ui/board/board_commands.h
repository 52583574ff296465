#pragma once

#include "ui/board/board_document.h"
#include "ui/legend/legend_controls.h"
#include "ui/shell/canvas_editor.h"

namespace tw {

/// Adds the Edit and Board menus' commands, and keeps them enabled and checked as the document says.
void addBoardCommands(CanvasEditor &editor, BoardDocument &document, LegendControls &legend);

} // namespace tw
