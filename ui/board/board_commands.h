#pragma once

#include "ui/board/board_document.h"
#include "ui/legend/legend_controls.h"
#include "ui/shell/canvas_editor.h"

namespace tw {

/// Adds the Edit and Board menus' commands. Returns the sections of the squares' context menu.
QList<QList<QAction *>> addBoardCommands(CanvasEditor &editor, BoardDocument &document, LegendControls &legend);

} // namespace tw
