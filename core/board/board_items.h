#pragma once

#include "core/board/board.h"

// The items of a board file's `links` and `markers`.
namespace tw {

constexpr int largestSquareId = 1'000'000'000;

/// These return what was expected if the item is refused, else an empty string.
QString readSquareLink(const Json &item, SquareLink &link);
QString readKnownMarker(const Json &item, KnownMarker &marker);

Json squareLinkJson(const SquareLink &link);
Json knownMarkerJson(const KnownMarker &marker);

} // namespace tw
