#include "core/tile/scatter.h"

#include "core/base/limits.h"

#include <algorithm>

namespace tw {
namespace {

bool isNearer(QPoint offset, qint64 distance)
{
    return qint64{offset.x()} * offset.x() + qint64{offset.y()} * offset.y() < distance * distance;
}

} // namespace

Footing::Footing(const Tile &tile, TileArt &art) : m_canvas(QPoint(), tile.size), m_elementOffset(tile.elementOffset)
{
    if (const TileArt::Piece ground = art.piece({AssetKind::Ground, tile.ground}); !ground.failure)
        m_ground = {ground.sprite, tile.groundPosition};
}

bool Footing::holds(QPoint foot) const
{
    const QPoint point = foot + m_elementOffset;
    return m_canvas.contains(point) && (!m_ground.sprite || m_ground.alphaAt(point) >= 128);
}

std::vector<Element> scatter(const Tile &tile, TileArt &art, const ScatterSettings &settings, QPoint centre,
                             Random &random)
{
    if (settings.choices.empty())
        return {};
    centre -= tile.elementOffset;
    const int spacing = std::max(settings.spacing, 1);
    std::vector<QPoint> taken;
    for (const Element &element : tile.elements) {
        if (element.layer == settings.layer && isNearer(art.foot(element) - centre, settings.radius + spacing))
            taken.push_back(art.foot(element));
    }
    // Dart throwing: enough darts to leave few gaps, and few enough to keep up with the pointer.
    const qint64 darts = std::min<qint64>(20 + 30LL * settings.radius * settings.radius / spacing / spacing, 1000);
    const Footing footing(tile, art);
    int sort = frontSort(tile);
    std::vector<Element> added;
    for (qint64 dart = 0; dart < darts; ++dart) {
        const QPoint foot = centre + randomPointInDisc(random, settings.radius);
        if (!footing.holds(foot) || std::ranges::any_of(taken, [&](QPoint at) { return isNearer(at - foot, spacing); }))
            continue;
        taken.push_back(foot);
        Element element{settings.choices[random.below(std::ssize(settings.choices))], settings.layer};
        element.position = withinCoordinateLimit(foot - art.foot(element));
        element.flipped = settings.flip && random.coin();
        if (settings.layer == Layer::Ground)
            element.sort = std::min(sort++, limits::coordinate);
        added.push_back(std::move(element));
    }
    return added;
}

int frontSort(const Tile &tile)
{
    int front = 0;
    for (const Element &element : tile.elements) {
        if (element.layer == Layer::Ground)
            front = std::max(front, element.sort + 1);
    }
    return std::min(front, limits::coordinate);
}

QPoint randomPointInDisc(Random &random, int radius)
{
    while (radius > 0) {
        const int x = random.between(-radius, radius);
        if (const QPoint point(x, random.between(-radius, radius)); isNearer(point, radius))
            return point;
    }
    return {};
}

QPoint withinCoordinateLimit(QPoint position)
{
    return {std::clamp(position.x(), -limits::coordinate, limits::coordinate),
            std::clamp(position.y(), -limits::coordinate, limits::coordinate)};
}

} // namespace tw
