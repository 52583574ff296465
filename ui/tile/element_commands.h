#pragma once

#include "ui/shell/canvas_editor.h"
#include "ui/tile/tile_document.h"

namespace tw {

/// The clipboard, and everything else that is done to the selected elements or to layers. Returns the sections of
/// the elements' context menu.
QList<QList<QAction *>> addElementCommands(CanvasEditor &editor, TileDocument &document);

} // namespace tw
