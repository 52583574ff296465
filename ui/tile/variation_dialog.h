#pragma once

#include "ui/tile/tile_document.h"

class QWidget;

namespace tw {

/// Shows a contact sheet of variations, and writes those that the user wants beside the document's own file.
void askVariations(TileDocument &document, QWidget *window);

} // namespace tw
