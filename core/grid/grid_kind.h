#pragma once

namespace tw {

enum class GridKind {
    Square,
    HexPointy, ///< Odd rows are pushed right.
    HexFlat,   ///< Odd columns are pushed down.
};

} // namespace tw
