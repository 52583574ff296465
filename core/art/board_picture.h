#pragma once

#include "core/art/legend_art.h"
#include "core/board/squares/squares.h"

namespace tw {

/// A square's piece of art, or its marker in its own colour if it has none.
struct SquareArt {
    int square = 0;
    int piece = -1;
    QRect box;
};

/// Back to front. Art is anchored as the squares are: its top-left corner or its centre is at the position.
std::vector<SquareArt> placeBoardArt(const BoardResult &board, Anchor anchor, const LegendArt &art);

/// The squares over the backdrop, which may be null, at the backdrop's size or else the board's.
Result<QImage> renderBoard(const BoardResult &board, Anchor anchor, const LegendArt &art, const QImage &backdrop,
                           const Progress &progress);

} // namespace tw
