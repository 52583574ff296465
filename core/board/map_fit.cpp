#include "core/board/map_fit.h"

#include "core/base/limits.h"
#include "core/board/route/point_index.h"

#include <QPolygonF>
#include <QRectF>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace tw {
namespace {

/// Markers may have come or gone at the edges, so a few of the outermost are tried.
constexpr size_t outermostTried = 3;

/// Along x or y: the first few, then the last few.
std::array<std::vector<QPoint>, 2> outermost(std::span<const QPoint> points, bool alongY)
{
    const auto key = [alongY](QPoint point) {
        return alongY ? std::pair(point.y(), point.x()) : std::pair(point.x(), point.y());
    };
    std::array<std::vector<QPoint>, 2> ends;
    for (std::vector<QPoint> &end : ends)
        end.resize(std::min(points.size(), outermostTried));
    std::ranges::partial_sort_copy(points, ends[0], std::less(), key, key);
    std::ranges::partial_sort_copy(points, ends[1], std::greater(), key, key);
    return ends;
}

class MapFitter {
public:
    MapFitter(std::span<const QPoint> before, std::span<const QPoint> now)
        : m_before(before), m_now(now), m_index(now), m_reach(std::clamp(m_index.medianSpacing() / 4, 1.0, 1000.0))
    {
        for (size_t index = 0; index < before.size(); index += before.size() / 200 + 1)
            m_sample.push_back(before[index]);
    }

    MapFit run()
    {
        const double unmoved = misfit({});
        if (unmoved == 0)
            return {};
        addCandidates(false);
        addCandidates(true);
        addStretch();
        if (m_tried.empty())
            return {};
        const double least = std::ranges::min_element(m_tried, {}, &Tried::misfit)->misfit;
        std::erase_if(m_tried, [&](const Tried &each) { return each.misfit > least + m_reach / 2; });
        const auto wayOf = [this](const MapFit &one, const MapFit &other) {
            double longest = 0;
            for (const QPoint point : m_sample)
                longest = std::max(longest, distanceBetween(one.map(point), other.map(point)));
            return longest;
        };
        // On an even grid a whole step more may fit as well. Only a small move is then safe to believe.
        const MapFit shortest =
            std::ranges::min(m_tried, {}, [&](const Tried &each) { return wayOf(each.fit, {}); }).fit;
        const auto differs = [&](const Tried &each) { return wayOf(each.fit, shortest) > 2 * m_reach; };
        const bool hasRival = std::erase_if(m_tried, differs) > 0;
        const Tried best = std::ranges::min(m_tried, {}, &Tried::misfit);
        const double gone = m_reach * static_cast<double>(m_sample.size()) *
                            std::max(0.0, 1 - static_cast<double>(m_now.size()) / static_cast<double>(m_before.size()));
        if (best.misfit - gone > 0.7 * (unmoved - gone) - m_reach / 100 ||
            best.misfit > gone + 0.4 * (m_reach * static_cast<double>(m_sample.size()) - gone))
            return {};
        return hasRival && wayOf(best.fit, {}) > 2 * m_reach ? MapFit{.isUncertain = true} : best.fit;
    }

private:
    struct Tried {
        MapFit fit;
        double misfit = 0;
    };

    [[nodiscard]] QPoint nearestTo(QPoint place) const { return m_now[m_index.nearest(place, 1).front()]; }

    [[nodiscard]] double misfit(const MapFit &fit) const
    {
        double sum = 0;
        for (const QPoint point : m_sample)
            sum += std::min(distanceBetween(fit.map(point), nearestTo(fit.map(point))), m_reach);
        return sum;
    }

    /// Moved by the mean error of the markers that it matches.
    [[nodiscard]] MapFit centred(MapFit fit) const
    {
        QPointF error;
        int matches = 0;
        for (const QPoint point : m_sample) {
            if (const QPoint found = nearestTo(fit.map(point)); distanceBetween(fit.map(point), found) < m_reach) {
                error += found - fit.map(point);
                ++matches;
            }
        }
        fit.shift += error / std::max(matches, 1);
        return fit;
    }

    void tryFit(QPointF scale, QPointF from, QPointF to)
    {
        if (std::min(scale.x(), scale.y()) < 1.0 / 16 || std::max(scale.x(), scale.y()) > 16)
            return;
        const MapFit fit = centred({scale, to - QPointF(from.x() * scale.x(), from.y() * scale.y())});
        m_tried.push_back({fit, misfit(fit)});
    }

    void addCandidates(bool alongY)
    {
        const auto [oldFirsts, oldLasts] = outermost(m_before, alongY);
        const auto [newFirsts, newLasts] = outermost(m_now, alongY);
        for (size_t first = 0; first < oldFirsts.size() * newFirsts.size(); ++first) {
            const QPoint from = oldFirsts[first % oldFirsts.size()];
            const QPoint to = newFirsts[first / oldFirsts.size()];
            tryFit({1, 1}, from, to);
            for (size_t last = 0; last < oldLasts.size() * newLasts.size() && m_before.size() > 3; ++last) {
                const double length = distanceBetween(from, oldLasts[last % oldLasts.size()]);
                const double scale = distanceBetween(to, newLasts[last / oldLasts.size()]) / std::max(length, 1.0);
                tryFit({scale, scale}, from, to);
            }
        }
    }

    /// The box around the old markers onto that around the new ones.
    void addStretch()
    {
        const auto boxOf = [](std::span<const QPoint> points) {
            return QPolygonF(QList<QPointF>(points.begin(), points.end())).boundingRect();
        };
        const QRectF from = boxOf(m_before);
        const QRectF to = boxOf(m_now);
        if (m_before.size() == m_now.size() && m_before.size() > 2 && !from.isEmpty())
            tryFit({to.width() / from.width(), to.height() / from.height()}, from.topLeft(), to.topLeft());
    }

    std::span<const QPoint> m_before;
    std::span<const QPoint> m_now;
    PointIndex m_index;
    double m_reach;
    std::vector<QPoint> m_sample;
    std::vector<Tried> m_tried;
};

} // namespace

QPoint MapFit::map(QPoint place) const
{
    const auto along = [](int from, double factor, double by) {
        return static_cast<int>(
            std::clamp<double>(std::floor(from * factor + by + 0.5), -limits::coordinate, limits::coordinate));
    };
    return {along(place.x(), scale.x(), shift.x()), along(place.y(), scale.y(), shift.y())};
}

MapFit bestFit(std::span<const QPoint> before, std::span<const QPoint> now)
{
    if (before.size() < 2 || now.size() < 2 || std::ranges::equal(before, now))
        return {};
    return MapFitter(before, now).run();
}

} // namespace tw
