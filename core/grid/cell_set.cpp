#include "core/grid/cell_set.h"

#include <algorithm>

namespace tw {

CellSet::CellSet(std::vector<Span> spans) : m_spans(std::move(spans))
{
    std::erase_if(m_spans, [](const Span &span) { return span.left >= span.right; });
    if (m_spans.empty())
        return;
    if (!std::ranges::is_sorted(m_spans))
        std::ranges::sort(m_spans);
    size_t last = 0;
    int left = m_spans[0].left;
    int right = m_spans[0].right;
    for (const Span span : m_spans) {
        if (span.y == m_spans[last].y && span.left <= m_spans[last].right)
            m_spans[last].right = std::max(m_spans[last].right, span.right);
        else
            m_spans[++last] = span;
        left = std::min(left, span.left);
        right = std::max(right, span.right);
    }
    m_spans.resize(last + 1);
    m_bounds = QRect(QPoint(left, m_spans.front().y), QPoint(right - 1, m_spans.back().y));
}

CellSet::CellSet(const QRect &cells)
{
    if (cells.isEmpty())
        return;
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        m_spans.push_back({y, cells.left(), cells.right() + 1});
    m_bounds = cells;
}

std::span<const Span> CellSet::rows(int top, int bottom) const
{
    const auto first = std::ranges::lower_bound(m_spans, top, {}, &Span::y);
    return {first, std::ranges::upper_bound(first, m_spans.end(), bottom, {}, &Span::y)};
}

qint64 CellSet::count() const
{
    qint64 cells = 0;
    for (const Span &span : m_spans)
        cells += span.right - span.left;
    return cells;
}

bool CellSet::contains(QPoint cell) const
{
    const std::span<const Span> row = rows(cell.y(), cell.y());
    const auto found = std::ranges::upper_bound(row, cell.x(), {}, &Span::right);
    return found != row.end() && found->left <= cell.x();
}

CellSet CellSet::translated(QPoint offset) const
{
    std::vector<Span> moved = m_spans;
    for (Span &span : moved)
        span = {span.y + offset.y(), span.left + offset.x(), span.right + offset.x()};
    return CellSet(std::move(moved));
}

CellSet CellSet::united(const CellSet &other) const
{
    std::vector<Span> both(m_spans.size() + other.m_spans.size());
    std::ranges::merge(m_spans, other.m_spans, both.begin());
    return CellSet(std::move(both));
}

CellSet CellSet::intersected(const CellSet &other) const
{
    return subtracted(subtracted(other));
}

CellSet CellSet::subtracted(const CellSet &other) const
{
    std::vector<Span> kept;
    for (Span rest : m_spans) {
        const std::span<const Span> holes = other.rows(rest.y, rest.y);
        auto hole = std::ranges::upper_bound(holes, rest.left, {}, &Span::right);
        for (; hole != holes.end() && hole->left < rest.right; ++hole) {
            kept.push_back({rest.y, rest.left, hole->left});
            rest.left = hole->right;
        }
        kept.push_back(rest);
    }
    return CellSet(std::move(kept));
}

CellSet CellSet::clipped(const QRect &area) const
{
    std::vector<Span> inside;
    for (const Span &span : rows(area.top(), area.bottom())) {
        if (span.right > area.left() && span.left <= area.right())
            inside.push_back({span.y, std::max(span.left, area.left()), std::min(span.right, area.right() + 1)});
    }
    return CellSet(std::move(inside));
}

CellSet CellSet::flipped(Qt::Orientation direction, QSize area) const
{
    std::vector<Span> mirrored = m_spans;
    for (Span &span : mirrored) {
        if (direction == Qt::Horizontal)
            span = {span.y, area.width() - span.right, area.width() - span.left};
        else
            span.y = area.height() - 1 - span.y;
    }
    return CellSet(std::move(mirrored));
}

CellSet CellSet::mapped(const std::function<QPoint(QPoint)> &place) const
{
    std::vector<Span> placed;
    for (const Span &span : m_spans) {
        for (int x = span.left; x < span.right; ++x) {
            const QPoint to = place({x, span.y});
            Span *last = !placed.empty() && placed.back().y == to.y() ? &placed.back() : nullptr;
            if (last != nullptr && last->right == to.x())
                ++last->right;
            else if (last != nullptr && last->left == to.x() + 1)
                --last->left;
            else
                placed.push_back({to.y(), to.x(), to.x() + 1});
        }
    }
    return CellSet(std::move(placed));
}

} // namespace tw
