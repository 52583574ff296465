#include "core/play/platformer_route.h"

#include "core/play/flight.h"

#include <algorithm>
#include <map>

namespace tw {
namespace {

/// Every step of one flight, to be walked backwards.
class FlightLog {
public:
    FlightLog(const Platformer &platformer, const Crowd &start) : m_platformer(platformer)
    {
        Flight(platformer).follow(start, [&](const Crowd &from, PlayerInput input, const Crowd &to) {
            m_steps[to.stance].push_back({from, input, to.places});
        });
    }

    /// Where in a crowd the flight can end.
    [[nodiscard]] Spread endsIn(const Crowd &crowd) const
    {
        Spread ends;
        for (const Step &step : m_steps.at(crowd.stance))
            ends |= step.places;
        return ends.take([&](int word) { return crowd.places.word(word); });
    }

    /// Moves a player one tick back, and returns the input of that tick.
    PlayerInput stepBack(Player &player) const
    {
        for (const Step &step : m_steps.at(player.stance)) {
            if (!step.places.contains(player.x))
                continue;
            // Out of a portal, the player may have come from anywhere.
            const bool sent = player.stance.motion == Motion::Arriving;
            for (const Steer steer : {Steer::None, Steer::Left, Steer::Right}) {
                PlayerInput input = step.input;
                input.steer = steer;
                const int last = sent ? step.from.places.last() : player.x + 1;
                for (int x = sent ? step.from.places.first() : player.x - 1; x <= last; ++x) {
                    if (step.from.places.contains(x) && m_platformer.step({step.from.stance, x}, input) == player) {
                        player = {step.from.stance, x};
                        return input;
                    }
                }
            }
        }
        qFatal("A crowd moved where none of its players can");
    }

private:
    struct Step {
        Crowd from;
        PlayerInput input;
        Spread places;
    };

    const Platformer &m_platformer;
    std::map<Stance, std::vector<Step>> m_steps;
};

/// The cell among those that a player overlaps, or is about to, that passes a test.
template <typename Test>
std::optional<QPoint> firstCellIn(const QRect &cells, Test &&test)
{
    for (int y = cells.bottom(); y >= cells.top(); --y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (test(QPoint(x, y)))
                return QPoint(x, y);
        }
    }
    return std::nullopt;
}

void extendRoute(std::vector<QPoint> &route, QPoint to)
{
    while (route.back() != to) {
        const QPoint away = to - route.back();
        route.push_back(route.back() + QPoint(std::clamp(away.x(), -1, 1), std::clamp(away.y(), -1, 1)));
    }
}

} // namespace

std::vector<PlayerInput> inputsThrough(const Platformer &platformer, const std::vector<Crowd> &crowds)
{
    std::vector<PlayerInput> inputs;
    Player player{crowds.back().stance, crowds.back().places.nearest(crowds[crowds.size() - 2].places.first())};
    for (size_t index = crowds.size() - 1; index > 0; --index) {
        const Crowd &from = crowds[index - 1];
        const FlightLog log(platformer, from);
        const int landing = log.endsIn(crowds[index]).nearest(player.x);
        inputs.insert(inputs.end(), std::abs(landing - player.x),
                      {.steer = landing < player.x ? Steer::Right : Steer::Left});
        player.x = landing;
        do
            inputs.push_back(log.stepBack(player));
        while (player.stance != from.stance || !from.places.contains(player.x));
    }
    std::ranges::reverse(inputs);
    return inputs;
}

std::vector<QPoint> winningRoute(const Platformer &platformer, Player player, const std::vector<PlayerInput> &inputs)
{
    const Course &course = platformer.course();
    std::vector<QPoint> route{platformer.cellOf(player)};
    for (const PlayerInput input : inputs) {
        const QRect near = platformer.cellsOf(player).adjusted(-1, -1, 1, 1);
        player = platformer.step(player, input);
        const QPoint cell = platformer.cellOf(player);
        if (player.stance.motion != Motion::Arriving) {
            extendRoute(route, cell);
            continue;
        }
        const auto leadsHere = [&](QPoint at) {
            return course.at(at).portal >= 0 && course.portalExits[course.at(at).portal] == cell;
        };
        extendRoute(route, firstCellIn(near, leadsHere).value_or(route.back()));
        route.push_back(cell);
    }
    if (player.stance.motion != Motion::Won)
        return {};
    if (!course.at(route.back()).goal)
        extendRoute(route, *firstCellIn(platformer.cellsOf(player), [&](QPoint at) { return course.at(at).goal; }));
    return route;
}

} // namespace tw
