#pragma once

#include <QRect>

namespace tw {

/// Where the pieces of a sheet lie. They are numbered in reading order.
struct SheetGrid {
    QRect area; ///< The sheet's part of its image.
    QSize piece;
    int margin = 0;
    int spacing = 0;

    /// With the size of piece that fits `layout` best.
    static SheetGrid ofLayout(const QRect &area, QSize layout, int margin, int spacing)
    {
        const auto side = [&](int length, int count) { return (length - 2 * margin + spacing) / count - spacing; };
        return {area, {side(area.width(), layout.width()), side(area.height(), layout.height())}, margin, spacing};
    }

    /// Columns and rows. As in Tiled, the last ones need no margin after them.
    [[nodiscard]] QSize layout() const
    {
        if (piece.isEmpty())
            return {0, 0};
        return QSize((area.width() - margin + spacing) / (piece.width() + spacing),
                     (area.height() - margin + spacing) / (piece.height() + spacing))
            .expandedTo({0, 0});
    }
    [[nodiscard]] int count() const { return layout().width() * layout().height(); }
    /// Whether nothing is left over but a margin or a spacing.
    [[nodiscard]] bool divides() const
    {
        const auto fits = [this](int length, int count, int side) {
            const int left = length - margin + spacing - count * (side + spacing);
            return count > 0 && (left == 0 || left == margin || left == spacing || left == margin + spacing);
        };
        return fits(area.width(), layout().width(), piece.width()) &&
               fits(area.height(), layout().height(), piece.height());
    }
    /// Empty past the end.
    [[nodiscard]] QRect frame(int number) const
    {
        if (number < 0 || number >= count())
            return {};
        const int columns = layout().width();
        return {area.topLeft() + QPoint(margin + number % columns * (piece.width() + spacing),
                                        margin + number / columns * (piece.height() + spacing)),
                piece};
    }
};

} // namespace tw
