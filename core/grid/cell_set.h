#pragma once

#include <QRect>

#include <functional>
#include <span>
#include <vector>

namespace tw {

/// The cells of one row from `left` up to, but not including, `right`.
struct Span {
    int y = 0;
    int left = 0;
    int right = 0;

    auto operator<=>(const Span &) const = default;
};

/// Any set of cells: a selection, or what a tool paints.
class CellSet {
public:
    CellSet() = default;
    /// The spans may overlap and come in any order.
    explicit CellSet(std::vector<Span> spans);
    explicit CellSet(const QRect &cells);

    /// In reading order; none is empty and no two touch.
    [[nodiscard]] const std::vector<Span> &spans() const { return m_spans; }
    /// The spans of the rows from `top` to `bottom`, both included.
    [[nodiscard]] std::span<const Span> rows(int top, int bottom) const;

    [[nodiscard]] bool isEmpty() const { return m_spans.empty(); }
    [[nodiscard]] QRect bounds() const { return m_bounds; }
    [[nodiscard]] qint64 count() const;
    [[nodiscard]] bool contains(QPoint cell) const;

    [[nodiscard]] CellSet translated(QPoint offset) const;
    [[nodiscard]] CellSet united(const CellSet &other) const;
    [[nodiscard]] CellSet intersected(const CellSet &other) const;
    [[nodiscard]] CellSet subtracted(const CellSet &other) const;
    [[nodiscard]] CellSet clipped(const QRect &area) const;
    /// Mirrored inside an area of this size at the origin.
    [[nodiscard]] CellSet flipped(Qt::Orientation direction, QSize area) const;
    /// With each cell taken to `place(cell)`.
    [[nodiscard]] CellSet mapped(const std::function<QPoint(QPoint)> &place) const;

    bool operator==(const CellSet &) const = default;

private:
    std::vector<Span> m_spans;
    QRect m_bounds;
};

} // namespace tw
