#pragma once

#include "core/legend/entry_art.h"

#include <array>

namespace tw {

/// The neighbours of a cell that join it, as bits, in the order of Topology::surroundings().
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

/// How many pieces the standard sheet has across and down.
QSize sheetLayout(Autotile autotile);
/// How many pictures a cell can show.
int autotileFrameCount(Autotile autotile);

/// The picture for a set of joining neighbours: Neighbour bits, but for `hex` and `corners` the bits of their sheets.
/// Except for `quarters`, it is a piece of the standard sheet, counted in reading order.
int autotileFrame(Autotile autotile, unsigned joined);
/// The joining neighbours that a picture is for. Nothing for the piece of a blob sheet that is not used.
std::optional<unsigned> neighboursOfFrame(Autotile autotile, int frame);
/// The picture that says most about the sheet, for a thumbnail.
int typicalFrame(Autotile autotile);

/// Where the four quarters of such a picture are on the standard `quarters` sheet, counted in quarters.
std::array<QPoint, 4> quartersOfFrame(int frame);

/// Other ways in which blob sheets are commonly laid out.
enum class BlobLayout { GameMaker, SevenBySeven };
/// The `order` that reads such a sheet.
std::vector<int> blobOrder(BlobLayout layout);

} // namespace tw
