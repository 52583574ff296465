#pragma once

#include "ui/tile/tile_document.h"

class QWidget;

namespace tw {

/// Lets the user pick other art for every use of `asset` in the tile, or in all tiles of its User Data Folder.
void askReplacement(TileDocument &document, QWidget *window, const Asset &asset);
/// The same for just the selected elements.
void askReplacementOfSelection(TileDocument &document, QWidget *window);

} // namespace tw
