#pragma once

#include <QSize>

#include <vector>

namespace tw {

/// Which region each pixel of a map belongs to.
struct LabelMap {
    static constexpr int background = -1;
    static constexpr int border = -2; ///< A drawn line, or a speck that was dropped.

    QSize size;
    std::vector<int> labels; ///< In reading order.
    int regionCount = 0;

    [[nodiscard]] const int *row(int y) const { return labels.data() + static_cast<size_t>(y) * size.width(); }
    /// Outside the map it is background.
    [[nodiscard]] int at(int x, int y) const
    {
        return x < 0 || y < 0 || x >= size.width() || y >= size.height() ? background : row(y)[x];
    }
};

} // namespace tw
