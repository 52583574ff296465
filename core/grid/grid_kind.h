#pragma once

#include <optional>

namespace tw {

enum class GridKind {
    Square,
    HexPointy,        ///< Every other row is pushed right.
    HexFlat,          ///< Every other column is pushed down.
    Isometric,        ///< Diamonds, with x running down to the right and y down to the left.
    Staggered,        ///< Diamonds, of which every other row is pushed right.
    StaggeredColumns, ///< Diamonds, of which every other column is pushed down.
};

/// Which lines are pushed.
enum class Stagger { Odd, Even };

enum class CellShape { Square, Diamond, Hexagon };
enum class PushedLines { None, Rows, Columns };

/// What a legend says of its grid. Ask it for a trait, rather than testing the kind.
struct GridStyle {
    GridKind kind = GridKind::Square;
    Stagger stagger = Stagger::Odd;
    std::optional<int> side; ///< Of a hex's flat side, in pixels.

    GridStyle() = default;
    GridStyle(GridKind ofKind, Stagger pushed = Stagger::Odd, std::optional<int> flatSide = {})
        : kind(ofKind), stagger(pushed), side(flatSide)
    {
    }

    [[nodiscard]] CellShape shape() const
    {
        if (kind == GridKind::Square)
            return CellShape::Square;
        return kind == GridKind::HexPointy || kind == GridKind::HexFlat ? CellShape::Hexagon : CellShape::Diamond;
    }
    [[nodiscard]] PushedLines pushedLines() const
    {
        if (kind == GridKind::HexPointy || kind == GridKind::Staggered)
            return PushedLines::Rows;
        return kind == GridKind::HexFlat || kind == GridKind::StaggeredColumns ? PushedLines::Columns
                                                                               : PushedLines::None;
    }
    /// 1 for a line that is pushed, else 0. Only for a grid that has such lines.
    [[nodiscard]] int pushOf(int line) const { return (line & 1) ^ (stagger == Stagger::Even ? 1 : 0); }

    bool operator==(const GridStyle &) const = default;
};

} // namespace tw
