#pragma once

#include "core/legend/legend.h"

namespace tw {

/// The neighbours of a cell that share its entry, as bits.
enum Neighbour : unsigned {
    North = 1,
    East = 2,
    South = 4,
    West = 8,
    NorthEast = 16,
    SouthEast = 32,
    SouthWest = 64,
    NorthWest = 128,
};

/// How many frames a sheet has across and down.
QSize sheetLayout(Autotile autotile);

/// The frame for a set of Neighbour bits, counted in reading order.
int autotileFrame(Autotile autotile, unsigned shared);

} // namespace tw
