#pragma once

#include <QRect>

#include <vector>

namespace tw {

/// What an edit touched, so that those who show it redo no more than that.
struct Change {
    enum class Kind {
        Everything,
        Cells,  ///< The cells of `layer` within `area`.
        Items,  ///< The objects, squares or elements that `rows` names, drawn within `area`.
        Layers, ///< The layers' order, names or looks, but not what they hold.
        Legend, ///< What colours mean. The document's own content is as it was.
        Art,    ///< Only pictures that the document is drawn with.
    };

    Kind kind = Kind::Everything;
    QRect area;            ///< Cells of a level, or pixels of a tile or board.
    std::vector<int> rows; ///< What changed in place: objects by id, squares and elements by row.
    int layer = -1;        ///< A layer's id, if only one changed.

    static Change ofCells(const QRect &area, int layer = -1) { return {Kind::Cells, area, {}, layer}; }
    static Change ofItems(std::vector<int> rows, const QRect &area = {}, int layer = -1)
    {
        return {Kind::Items, area, std::move(rows), layer};
    }
    static Change of(Kind kind) { return {kind, {}, {}, -1}; }

    /// Whether it names no part, so that a view must redraw all.
    [[nodiscard]] bool isEverything() const { return area.isNull() && rows.empty(); }
};

} // namespace tw
