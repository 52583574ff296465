#include "core/level/cells/raster_operations.h"

#include <numeric>
#include <utility>

namespace tw {
namespace {

void addMatchingSpans(std::vector<Span> &spans, const Raster &raster, const Span &row, const SampleTest &test)
{
    raster.forEachRun(row.y, row.left, row.right, [&](Sample sample, int left, int right) {
        if (!test(sample))
            return;
        if (!spans.empty() && spans.back().y == row.y && spans.back().right == left)
            spans.back().right = right;
        else
            spans.push_back({row.y, left, right});
    });
}

/// Walks spans rather than cells, and reads a row only when the flood reaches it.
class Flood {
public:
    Flood(const Raster &raster, const Grid &grid, const SampleTest &test, const CellSet &within)
        : m_raster(raster), m_grid(grid), m_test(test), m_within(within), m_rows(raster.height())
    {
    }

    CellSet run(QPoint start)
    {
        reach({start.y(), start.x(), start.x() + 1});
        while (!m_pending.empty()) {
            const Span span = m_pending.back();
            m_pending.pop_back();
            spreadFrom(span);
        }
        std::vector<Span> flooded;
        for (const Row &row : m_rows) {
            for (size_t index = 0; index < row.spans.size(); ++index) {
                if (row.reached[index])
                    flooded.push_back(row.spans[index]);
            }
        }
        return CellSet(std::move(flooded));
    }

private:
    struct Row {
        bool isRead = false;
        std::vector<Span> spans;
        std::vector<bool> reached;
    };

    static std::vector<Span> singleCells(const std::vector<Span> &spans)
    {
        std::vector<Span> cells;
        for (const Span &span : spans)
            for (int x = span.left; x < span.right; ++x)
                cells.push_back({span.y, x, x + 1});
        return cells;
    }

    void spreadFrom(const Span &span)
    {
        if (m_bySpans) {
            reach({span.y - 1, span.left, span.right});
            reach({span.y + 1, span.left, span.right});
        }
        if (m_grid.followsImage())
            return;
        for (const int end : {span.left, span.right - 1})
            for (const QPoint next : m_grid.neighbours({end, span.y}))
                reach({next.y(), next.x(), next.x() + 1});
    }

    Row &rowAt(int y)
    {
        Row &row = m_rows[y];
        if (std::exchange(row.isRead, true))
            return row;
        if (m_within.isEmpty())
            addMatchingSpans(row.spans, m_raster, {y, 0, m_raster.width()}, m_test);
        for (const Span &part : m_within.rows(y, y))
            addMatchingSpans(row.spans, m_raster, {y, std::max(part.left, 0), std::min(part.right, m_raster.width())},
                             m_test);
        if (!m_bySpans)
            row.spans = singleCells(row.spans);
        row.reached.resize(row.spans.size());
        return row;
    }

    void reach(const Span &target)
    {
        if (target.y < 0 || target.y >= m_raster.height())
            return;
        Row &row = rowAt(target.y);
        auto span = std::ranges::upper_bound(row.spans, target.left, {}, &Span::right);
        for (; span != row.spans.end() && span->left < target.right; ++span) {
            if (auto reached = row.reached[span - row.spans.begin()]; !reached) {
                reached = true;
                m_pending.push_back(*span);
            }
        }
    }

    const Raster &m_raster;
    const Grid &m_grid;
    /// Staggered diamonds meet the next ones in their row or column only at a corner.
    const bool m_bySpans = m_grid.followsImage() || m_grid.sides() == 6;
    const SampleTest &m_test;
    const CellSet &m_within;
    std::vector<Row> m_rows;
    std::vector<Span> m_pending;
};

} // namespace

CellSet cellsWhere(const Raster &raster, const QRect &area, const SampleTest &test)
{
    const QRect inside = area & raster.rect();
    std::vector<Span> spans;
    std::vector<Span> stretches;
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        if (y == inside.top() || y % Chunk::side == 0) {
            stretches.clear();
            for (int column = inside.left() / Chunk::side; column <= inside.right() / Chunk::side; ++column) {
                if (raster.chunk(column, y / Chunk::side).holds(test))
                    stretches.push_back({0, std::max(inside.left(), column * Chunk::side),
                                         std::min(inside.right() + 1, (column + 1) * Chunk::side)});
            }
        }
        for (const Span &stretch : stretches)
            addMatchingSpans(spans, raster, {y, stretch.left, stretch.right}, test);
    }
    return CellSet(std::move(spans));
}

CellSet floodCells(const Raster &raster, const Grid &grid, QPoint start, const SampleTest &test, const CellSet &within)
{
    return Flood(raster, grid, test, within).run(start);
}

Raster reframed(const Raster &raster, const QRect &area, Sample fill)
{
    const QRect kept = area & raster.rect();
    return Raster::fromRows(area.size(), [&](int y, std::span<Sample> row) {
        std::ranges::fill(row, fill);
        if (!kept.isEmpty() && area.top() + y >= kept.top() && area.top() + y <= kept.bottom())
            raster.readRow(area.top() + y, row.subspan(kept.left() - area.left(), kept.width()), kept.left());
    });
}

Raster mapped(const Raster &raster, const std::function<Sample(Sample)> &map)
{
    return Raster::fromRows(raster.size(), [&](int y, std::span<Sample> row) {
        raster.forEachRun(y, 0, raster.width(), [&](Sample sample, int left, int right) {
            std::fill(row.begin() + left, row.begin() + right, map(sample));
        });
    });
}

Raster flipped(const Raster &raster, Qt::Orientation direction)
{
    return Raster::fromRows(raster.size(), [&](int y, std::span<Sample> row) {
        raster.readRow(direction == Qt::Vertical ? raster.height() - 1 - y : y, row);
        if (direction == Qt::Horizontal)
            std::ranges::reverse(row);
    });
}

Raster transposed(const Raster &raster)
{
    std::vector<Sample> band(static_cast<size_t>(raster.height()) * Chunk::side);
    return Raster::fromRows(raster.size().transposed(), [&](int x, std::span<Sample> column) {
        for (int y = 0; x % Chunk::side == 0 && y < raster.height(); ++y)
            raster.chunk(x / Chunk::side, y / Chunk::side).readRow(y % Chunk::side, &band[y * Chunk::side]);
        for (int y = 0; y < raster.height(); ++y)
            column[y] = band[y * Chunk::side + x % Chunk::side];
    });
}

int largestBlockSize(const Raster &raster)
{
    int size = std::gcd(raster.width(), raster.height());
    std::vector<Sample> above(raster.width());
    std::vector<Sample> row(raster.width());
    for (int y = 0; y < raster.height() && size > 1; ++y) {
        raster.readRow(y, row);
        if (y > 0 && row == above)
            continue;
        size = std::gcd(size, y);
        for (int x = 1; x < raster.width(); ++x)
            size = row[x] == row[x - 1] ? size : std::gcd(size, x);
        std::swap(row, above);
    }
    return size;
}

Raster shrunk(const Raster &raster, int scale)
{
    std::vector<Sample> wide(raster.width());
    return Raster::fromRows(raster.size() / scale, [&](int y, std::span<Sample> row) {
        raster.readRow(y * scale + scale / 2, wide);
        for (size_t x = 0; x < row.size(); ++x)
            row[x] = wide[x * scale + scale / 2];
    });
}

} // namespace tw
