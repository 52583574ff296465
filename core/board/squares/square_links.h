#pragma once

#include "core/board/squares/squares.h"

namespace tw {

/// The `place` of the warning about a link to no square, which lies nowhere.
constexpr QPoint placeOfLostLink(-1, -1);

/// Gives the squares and the result's `markers` their ids: those that the board keeps, and then the next free ones.
void numberSquares(const Board &board, const Scan &scan, BoardResult &result);

/// Fills in the result's links, from the drawn track and the board's own, and each region's neighbours.
void linkSquares(const Board &board, const Scan &scan, BoardResult &result);

/// Warns of own fields that the legend's types do not allow, and of required ones that are missing.
void checkSquareFields(const Board &board, const Legend &legend, BoardResult &result);

/// Whether a name is one of a square's or a region's own keys, and so not free for a field.
bool isSquareKey(std::string_view name);

} // namespace tw
