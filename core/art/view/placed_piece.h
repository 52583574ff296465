#pragma once

#include "core/art/art_piece.h"

namespace tw {

/// One thing that is drawn for a cell. A cell may have a stack of them.
struct PlacedPiece {
    QPoint cell;
    QPoint offset;                   ///< Of the turned piece's top left, from that of the cell's box.
    const ArtPiece *piece = nullptr; ///< Null for the cell's shape in `color`. It lives as long as the level's art.
    QRgb color = 0;
    int entry = -1;  ///< In the layer's legend; -1 for an unknown colour, and for what rules put.
    quint8 turn = 0; ///< TurnBits.
    quint8 opacity = 255;
    bool isOverlay = false; ///< Put by rules or between cells, and so no picture of the cell's value.

    /// After the turn.
    [[nodiscard]] QSize size(QSize cellBox) const { return piece ? turnedSize(piece->size(), turn) : cellBox; }
    [[nodiscard]] bool isBlank() const { return piece == nullptr && qAlpha(color) == 0; }
};

using PlacedPieces = std::vector<PlacedPiece>;

} // namespace tw
