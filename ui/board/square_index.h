#pragma once

#include "core/board/squares/squares.h"

#include <vector>

namespace tw {

/// Finds squares by their centres. It relies on their being in reading order, so that unlike a tree it costs next to
/// nothing to make again after each edit.
class SquareIndex {
public:
    explicit SquareIndex(const std::vector<Square> &squares = {});

    /// Up to `count`, nearest first.
    [[nodiscard]] std::vector<int> nearest(QPoint to, int count) const;
    [[nodiscard]] std::vector<int> inside(const QRect &area) const;
    /// From a square to the nearest other, as the median of a sample. Infinite for fewer than two.
    [[nodiscard]] double usualSpacing() const { return m_spacing; }

private:
    struct Entry {
        int top;
        QPoint center;
        int square;
    };

    std::vector<Entry> m_entries; ///< By `top`.
    int m_slack = 0;              ///< How far a centre may be below its top.
    double m_spacing;
};

} // namespace tw
