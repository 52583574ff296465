#pragma once

#include "ui/legend/legend_controls.h"
#include "ui/level/document/level_document.h"

namespace tw {

CellSet cellsOfEntry(const LevelDocument &document, int entry);

/// Paints cells in a key's colour, as an undo step. A pattern takes its `??` channels from `fill`.
void repaintCells(LevelDocument &document, const QString &text, const CellSet &cells, const ColorKey &key,
                  QRgb fill = alphaChannel);

/// Recolours or removes an entry. If this level or others in its folder use it, the user may have them repainted.
void changeKeyAndRepaint(QWidget *parent, const std::shared_ptr<LevelDocument> &level, const KeyChange &change);

} // namespace tw
