#include "core/play/jumps.h"

#include "core/play/flight.h"

#include <algorithm>
#include <limits>

namespace tw {
namespace {

constexpr KeySet everyKey = std::numeric_limits<KeySet>::max();

std::optional<Player> standingBelow(const Platformer &platformer, QPoint cell)
{
    constexpr int furthestDrop = 2;
    if (platformer.course().at(cell).solid)
        cell.ry()--;
    if (!platformer.course().contains(cell) || platformer.course().at(cell).solid)
        return std::nullopt;
    Player player = platformer.arrivingAt(cell, everyKey);
    do
        player = platformer.step(player, {});
    while (player.stance.motion == Motion::Falling && platformer.cellOf(player).y() <= cell.y() + furthestDrop);
    return player.stance.motion == Motion::Standing ? std::optional(player) : std::nullopt;
}

/// As far as the player can walk one way with a foot still on this column.
Player atEdge(const Platformer &platformer, Player player, Steer way)
{
    const auto [first, last] = platformer.masks().positionsOver(platformer.cellOf(player).x());
    for (;;) {
        const Player next = platformer.step(player, {.steer = way});
        if (next == player || next.stance != player.stance || next.x < first || next.x > last)
            return player;
        player = next;
    }
}

} // namespace

std::optional<Jumps> jumpsFrom(const Platformer &platformer, QPoint cell)
{
    const std::optional<Player> standing = standingBelow(platformer, cell);
    if (!standing)
        return std::nullopt;
    constexpr int deepestShown = 12;
    Jumps jumps{.from = platformer.cellOf(*standing)};
    const Player left = atEdge(platformer, *standing, Steer::Left);
    const Player right = atEdge(platformer, *standing, Steer::Right);
    for (auto [player, way] : {std::pair(left, Steer::Left), std::pair(right, Steer::Right)}) {
        QPolygonF arc{platformer.boxOf(player).center()};
        for (bool flying = true; flying && arc.back().y() < jumps.from.y() + deepestShown;) {
            player = platformer.step(player, {.steer = way, .jump = true});
            flying = player.stance.motion == Motion::Rising || player.stance.motion == Motion::Falling;
            if (player.stance.motion != Motion::Arriving)
                arc << platformer.boxOf(player).center();
        }
        jumps.arcs.push_back(arc);
    }

    Flight flight(platformer);
    for (const Crowd &rest : flight.follow({standing->stance, Spread(left.x, right.x)}, [](const auto &...) {})) {
        if (rest.stance.motion == Motion::Standing)
            platformer.addFootholds(rest, jumps.landings);
    }
    std::ranges::sort(jumps.landings, {}, [](QPoint at) { return std::pair(at.y(), at.x()); });
    jumps.landings.erase(std::unique(jumps.landings.begin(), jumps.landings.end()), jumps.landings.end());
    return jumps;
}

} // namespace tw
