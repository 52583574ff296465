#pragma once

#include "core/board/squares/squares.h"

namespace tw {

/// A board with all its files read, and its squares routed.
struct ConvertedBoard {
    Board board;
    std::optional<Legend> legend;
    BoardResult result; ///< Its warnings include those of reading the legend and the backdrop.
};

/// Scans the point map, if there is one, and compares the backdrop's size with it.
Result<Scan> scanBoard(const Board &board, Progress &progress);

/// A `legend` stands in for the file that the board names.
Result<ConvertedBoard> convertBoard(const Board &board, Progress &progress, std::optional<Legend> legend = {});

/// Every problem of a board file or a point map, likely slips included. `legend`, unless empty, replaces the file's.
Diagnostics checkBoard(const QString &path, const QString &legend = {});

} // namespace tw
