#include "core/board/regions/region_geometry.h"

#include "core/board/route/point_index.h"

#include <algorithm>
#include <array>
#include <span>

namespace tw {
namespace {

/// Follows one row or column, and tells when it passes from one region to another.
struct Crossing {
    int last = LabelMap::background;
    int gap = 0;

    /// The region that `label` faces, or a negative number.
    int step(int label)
    {
        if (label == LabelMap::border) {
            last = ++gap > widestBorder ? LabelMap::background : last;
            return LabelMap::background;
        }
        gap = 0;
        const int before = std::exchange(last, label);
        return label < 0 || before == label ? LabelMap::background : before;
    }
};

void findNeighbours(const LabelMap &map, std::vector<RegionShape> &shapes)
{
    const auto note = [&shapes](int region, int other) {
        std::vector<int> &known = shapes[region].neighbours;
        // The last few are enough to keep out most repeats, however many neighbours a sea has.
        if (const auto recent = known.end() - std::min<qsizetype>(std::ssize(known), 8);
            std::find(recent, known.end(), other) == known.end())
            known.push_back(other);
    };
    std::vector<Crossing> columns(map.size.width());
    for (int y = 0; y < map.size.height(); ++y) {
        Crossing across;
        const int *row = map.row(y);
        for (int x = 0; x < map.size.width(); ++x) {
            for (const int other : {across.step(row[x]), columns[x].step(row[x])}) {
                if (other >= 0) {
                    note(row[x], other);
                    note(other, row[x]);
                }
            }
        }
    }
    for (RegionShape &shape : shapes) {
        std::ranges::sort(shape.neighbours);
        shape.neighbours.erase(std::unique(shape.neighbours.begin(), shape.neighbours.end()), shape.neighbours.end());
    }
}

/// Walks east along the top of a pixel, and on with the region on its right until it is back. `walked` notes the tops.
QPolygon traceOutline(const LabelMap &map, QPoint start, std::vector<bool> &walked)
{
    // East, south, west and north; and for each, the pixel ahead on the right of a corner.
    constexpr std::array<QPoint, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    constexpr std::array<QPoint, 4> aheadRight{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
    const int region = map.at(start.x(), start.y());
    const auto isInside = [&](QPoint pixel) { return map.at(pixel.x(), pixel.y()) == region; };
    QPolygon corners{start};
    QPoint corner = start;
    for (size_t way = 0;;) {
        if (way == 0)
            walked[static_cast<size_t>(corner.y()) * map.size.width() + corner.x()] = true;
        corner += steps[way];
        const size_t left = (way + 3) % 4;
        const size_t next = !isInside(corner + aheadRight[way])   ? (way + 1) % 4
                            : isInside(corner + aheadRight[left]) ? left
                                                                  : way;
        if (corner == start && next == 0)
            return corners;
        if (std::exchange(way, next) != next)
            corners << corner;
    }
}

/// For each pixel, how far it is up or down to one of another label.
std::vector<quint16> columnDepths(const LabelMap &map)
{
    const size_t width = map.size.width();
    const std::vector<int> &labels = map.labels;
    std::vector<quint16> depths(labels.size(), 1);
    for (size_t at = width; at + width < labels.size(); ++at) {
        if (labels[at] == labels[at - width] && labels[at] == labels[at + width])
            depths[at] = depths[at - width] + 1;
    }
    for (size_t at = labels.size() - width; at-- > 0;)
        depths[at] = std::min<int>(depths[at], depths[at + width] + 1);
    return depths;
}

/// Meijster's second phase: the exact squared distances of a run, from the depths of its columns.
class RunDepths {
public:
    /// Calls `visit(index, squared)` for each pixel.
    template <typename Visit>
    void measure(std::span<const quint16> depths, const Visit &visit)
    {
        const qint64 count = std::ssize(depths);
        const auto lift = [&](qint64 column) { return qint64{depths[column]} * depths[column]; };
        const auto reach = [&](qint64 x, qint64 column) { return (x - column) * (x - column) + lift(column); };
        m_lowest.assign(1, {0, 0});
        for (qint64 column = 1; column < count; ++column) {
            while (!m_lowest.empty() &&
                   reach(m_lowest.back().from, m_lowest.back().column) > reach(m_lowest.back().from, column))
                m_lowest.pop_back();
            const qint64 last = m_lowest.empty() ? 0 : m_lowest.back().column;
            const qint64 from = m_lowest.empty() ? 0
                                                 : 1 + (column * column - last * last + lift(column) - lift(last)) /
                                                           (2 * (column - last));
            if (from < count)
                m_lowest.push_back({column, from});
        }
        for (qint64 x = count - 1; x >= 0; --x) {
            const qint64 toEnd = std::min(x + 1, count - x);
            visit(static_cast<int>(x), std::min(reach(x, m_lowest.back().column), toEnd * toEnd));
            if (x == m_lowest.back().from)
                m_lowest.pop_back();
        }
    }

private:
    struct Parabola {
        qint64 column;
        qint64 from; ///< Where it begins to be the lowest.
    };

    std::vector<Parabola> m_lowest;
};

} // namespace

std::vector<RegionShape> regionShapes(const LabelMap &map)
{
    std::vector<RegionShape> shapes(map.regionCount);
    findNeighbours(map, shapes);
    std::vector<bool> walked(map.labels.size());
    for (int y = 0; y < map.size.height(); ++y) {
        const int *row = map.row(y);
        const int *above = y > 0 ? map.row(y - 1) : nullptr;
        for (int x = 0; x < map.size.width(); ++x) {
            if (row[x] < 0 || (above != nullptr && above[x] == row[x]) ||
                walked[static_cast<size_t>(y) * map.size.width() + x])
                continue;
            RegionShape &shape = shapes[row[x]];
            shape.outlines.push_back(traceOutline(map, {x, y}, walked));
            shape.bounds |= shape.outlines.back().boundingRect().adjusted(0, 0, -1, -1);
        }
    }
    return shapes;
}

bool isHole(const QPolygon &outline)
{
    qint64 winding = 0;
    for (qsizetype corner = 2; corner < outline.size(); ++corner)
        winding += turnAround(outline[0], outline[corner - 1], outline[corner]);
    return winding < 0;
}

std::vector<QPoint> deepestPoints(const LabelMap &map, const std::vector<QPoint> &middles)
{
    const std::vector<quint16> depths = columnDepths(map);
    std::vector<QPoint> points(map.regionCount);
    std::vector<qint64> deepest(map.regionCount);
    RunDepths run;
    const int width = map.size.width();
    for (int y = 0; y < map.size.height(); ++y) {
        const int *row = map.row(y);
        for (int left = 0, end = 0; left < width; left = end) {
            const int region = row[left];
            while (end < width && row[end] == region)
                ++end;
            if (region < 0)
                continue;
            const auto columns = std::span(depths).subspan(static_cast<size_t>(y) * width + left, end - left);
            if (const qint64 most = std::min<int>(std::ranges::max(columns), (end - left + 1) / 2);
                most * most < deepest[region])
                continue;
            run.measure(columns, [&](int index, qint64 squared) {
                const QPoint pixel(left + index, y);
                if (squared > deepest[region] ||
                    (squared == deepest[region] &&
                     squaredDistance(pixel, middles[region]) < squaredDistance(points[region], middles[region]))) {
                    deepest[region] = squared;
                    points[region] = pixel;
                }
            });
        }
    }
    return points;
}

} // namespace tw
