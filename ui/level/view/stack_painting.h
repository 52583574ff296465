#pragma once

#include "core/level/level.h"
#include "ui/canvas/view.h"

namespace tw {

class Grid;
class LevelDocument;

/// Moves the painter's origin, and gives the view that goes with it.
View shiftView(QPainter &painter, const View &view, QPointF offset);

/// A cell layer in flat colours. Empty cells let the layers behind show. With `tellsChannels`, a legend with a
/// meaning in each channel shows the colours of its swatches.
void paintLayerColors(QPainter &painter, const View &view, const LevelDocument &document, LayerId layer,
                      bool tellsChannels = true);
/// The same for any image, leaving out the cells that are `empty`.
void paintStackedColors(QPainter &painter, const View &view, const Grid &grid, const CellImage &image,
                        std::optional<Sample> empty);

} // namespace tw
