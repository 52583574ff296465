#pragma once

#include "core/board/squares/squares.h"

namespace tw {

/// What is allowed but often a slip: specks, a hop far longer than the rest, a route that crosses itself.
/// The editor and `check` list these; a conversion does not.
Diagnostics likelySlips(const Board &board, const BoardResult &routed);

} // namespace tw
