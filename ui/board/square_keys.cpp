#include "ui/board/square_keys.h"

#include <algorithm>

namespace tw {

SquareKeys keysOfSquares(const BoardResult &result, const std::vector<int> &squares, QPoint movedBy)
{
    SquareKeys keys;
    for (const int square : squares)
        keys.push_back({result.squares[square].box.translated(movedBy), result.squares[square].marker});
    return keys;
}

std::vector<int> squaresOfKeys(const BoardSolver &solver, const SquareKeys &keys)
{
    const std::vector<Square> &all = solver.result()->squares;
    std::vector<int> squares;
    std::vector<bool> taken(all.size());
    for (const SquareKey &key : keys) {
        int found = -1;
        for (const int index : solver.index().inside(QRect(centerOf(key.box), QSize(1, 1)))) {
            if (!taken[index] && all[index].box == key.box && all[index].marker == key.marker)
                found = std::max(found, index);
        }
        if (found >= 0) {
            taken[found] = true;
            squares.push_back(found);
        }
    }
    std::ranges::sort(squares);
    return squares;
}

} // namespace tw
