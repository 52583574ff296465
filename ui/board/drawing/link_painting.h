#pragma once

#include "ui/board/board_document.h"
#include "ui/canvas/view.h"

namespace tw {

// The painter of these two is in screen units.

/// Their outlines and who borders on whom; of a crowded map, only for the selected ones.
void paintRegions(QPainter &painter, const View &view, const BoardDocument &document);
/// The links that are more than a line of the point map, with their kinds. They end `radius` short of their squares.
void paintLinks(QPainter &painter, const View &view, const BoardResult &result, double radius);

/// The square of the region that has this pixel, or -1.
int regionAt(const BoardResult &result, QPointF position);

} // namespace tw
