#pragma once

#include "ui/board/board_solver.h"

namespace tw {

/// Finds a square again after an edit has renumbered them.
struct SquareKey {
    QRect box;
    int marker = -1;
};

using SquareKeys = std::vector<SquareKey>;

SquareKeys keysOfSquares(const BoardResult &result, const std::vector<int> &squares, QPoint movedBy = {});
/// Ascending, without those that are gone.
std::vector<int> squaresOfKeys(const BoardSolver &solver, const SquareKeys &keys);

} // namespace tw
