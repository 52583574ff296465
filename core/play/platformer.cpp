#include "core/play/platformer.h"

#include <algorithm>
#include <utility>

namespace tw {
namespace {

using Word = Spread::Word;
constexpr int cellUnits = Physics::cellUnits;
constexpr int climbSpeed = cellUnits / Physics::climbTicks;

Stance nowDoing(Stance stance, Motion motion, int tick = 0)
{
    stance.motion = motion;
    stance.tick = tick;
    return stance;
}

/// The first floor at or below a height.
int floorBelow(int y)
{
    return (floorDivide(y - 1, cellUnits) + 1) * cellUnits;
}

} // namespace

Platformer::Platformer(const Course &course) : m_course(course), m_physics(course.settings), m_masks(course, m_physics)
{
}

void Platformer::step(Crowd crowd, PlayerInput input, std::vector<Crowd> &outcomes) const
{
    Stance &stance = crowd.stance;
    if (stance.isOver())
        return outcomes.push_back(std::move(crowd));
    if (stance.motion == Motion::Arriving) {
        Spread walledIn = crowd.places.take([&](int word) { return ~room(stance, word); });
        if (!walledIn.isEmpty())
            outcomes.push_back({nowDoing(stance, Motion::Dead), std::move(walledIn)});
    }
    const bool letsGo = stance.motion == Motion::Rising && !input.jump && m_physics.mayCut(stance.tick);
    if (stance.motion == Motion::Standing)
        takeOff(crowd, input, outcomes);
    else if (letsGo || stance.motion == Motion::Arriving)
        stance = nowDoing(stance, Motion::Falling);
    move(crowd, input.steer, outcomes);
}

Player Platformer::step(const Player &player, PlayerInput input) const
{
    std::vector<Crowd> outcomes;
    step({player.stance, Spread(player.x, player.x)}, input, outcomes);
    return {outcomes.front().stance, outcomes.front().places.first()};
}

QVarLengthArray<PlayerInput, 4> Platformer::choices(const Stance &stance) const
{
    constexpr PlayerInput steering{.steer = Steer::Any};
    constexpr PlayerInput jumping{.steer = Steer::Any, .jump = true};
    if (stance.motion == Motion::Standing)
        return {steering, {.steer = Steer::Any, .up = true}, {.steer = Steer::Any, .down = true}, jumping};
    if (stance.motion != Motion::Rising)
        return {steering};
    if (m_physics.mayCut(stance.tick))
        return {steering, jumping};
    return {jumping};
}

Player Platformer::arrivingAt(QPoint cell, KeySet keys) const
{
    return {{.y = (cell.y() + 1) * cellUnits, .keys = keys, .portal = m_course.at(cell).portal},
            cell.x() * m_physics.cellSteps() + (m_physics.cellSteps() - m_physics.width()) / 2};
}

QPoint Platformer::cellOf(const Player &player) const
{
    return {(player.x + m_physics.width() / 2) / m_physics.cellSteps(),
            floorDivide(player.stance.y - (cellUnits - Physics::headroom) / 2, cellUnits)};
}

QRect Platformer::cellsOf(const Player &player) const
{
    const auto [left, right] = m_masks.columnsOf(player.x, player.x);
    const auto [top, bottom] = rowsOf(player.stance.y);
    return {QPoint(left, top), QPoint(right, bottom)};
}

QRectF Platformer::boxOf(const Player &player) const
{
    const double steps = m_physics.cellSteps();
    return {player.x / steps, 1.0 * (player.stance.y - m_physics.height()) / cellUnits, m_physics.width() / steps,
            1.0 * m_physics.height() / cellUnits};
}

void Platformer::addFootholds(const Crowd &crowd, std::vector<QPoint> &cells) const
{
    crowd.places.forEachRun([&](int first, int last) {
        const auto [left, right] = m_masks.columnsOf(first, last);
        for (QPoint cell(left, rowsOf(crowd.stance.y).second); cell.x() <= right; cell.rx()++) {
            const Terrain &below = m_course.at(cell + QPoint(0, 1));
            if (below.blocks(crowd.stance.keys) || below.platform || below.ladder || m_course.at(cell).ladder)
                cells.push_back(cell);
        }
    });
}

Word Platformer::room(const Stance &stance, int word) const
{
    Word free = word + 1 < m_masks.wordsInRow() ? ~Word{0} : Spread::maskOf(word, 0, m_masks.lastPosition());
    const auto [top, bottom] = rowsOf(stance.y);
    for (int row = top; row <= bottom; ++row)
        free &= ~m_masks.blocked(row, word, stance.keys);
    return free;
}

/// A ladder holds the player both inside it and on top of it.
Word Platformer::support(int y, int word, KeySet keys) const
{
    const int below = y / cellUnits;
    const CourseMasks::Words &floor = m_masks.at(below, word);
    return m_masks.blocked(below, word, keys) | floor.platform | floor.ladder | m_masks.at(below - 1, word).ladder;
}

/// Moves those who leave the ground, and leaves the rest in `crowd`.
void Platformer::takeOff(Crowd &crowd, PlayerInput input, std::vector<Crowd> &outcomes) const
{
    const int below = crowd.stance.y / cellUnits;
    const auto leave = [&](Spread places, Motion motion, int tick, int sink = 0) {
        Crowd leaving{nowDoing(crowd.stance, motion, tick), std::move(places)};
        leaving.stance.y += sink;
        move(leaving, input.steer, outcomes);
    };
    if (input.jump) {
        const Spread sprung = crowd.places.take([&](int word) { return m_masks.at(below, word).spring; });
        sprung.forEachRun([&](int first, int last) {
            const auto powerAt = [&](int x) {
                const auto [left, right] = m_masks.columnsOf(x, x);
                return std::max(m_course.at({left, below}).power, m_course.at({right, below}).power);
            };
            for (int x = first; x <= last; ++x) {
                if (x == last || powerAt(x + 1) != powerAt(x))
                    leave(Spread(std::exchange(first, x + 1), x), Motion::Rising, m_physics.riseTicks(powerAt(x)));
            }
        });
        crowd.stance = nowDoing(crowd.stance, Motion::Rising, m_physics.riseTicks(m_course.settings.jumpHeight));
    } else if (input.up) {
        leave(crowd.places.take([&](int word) { return m_masks.at(below - 1, word).ladder; }), Motion::ClimbingUp,
              Physics::climbTicks);
    } else if (input.down) {
        Spread sinking = crowd.places.take([&](int word) { return ~m_masks.blocked(below, word, crowd.stance.keys); });
        if (below < m_course.size.height())
            leave(sinking.take([&](int word) { return m_masks.at(below, word).ladder; }), Motion::ClimbingDown,
                  Physics::climbTicks, 1);
        leave(std::move(sinking), Motion::Falling, 0, 1);
    }
}

void Platformer::move(Crowd &crowd, Steer steer, std::vector<Crowd> &outcomes) const
{
    if (crowd.places.isEmpty())
        return;
    moveAcross(crowd, steer);
    Stance &stance = crowd.stance;
    if (stance.motion == Motion::Standing) {
        Crowd offEdge{nowDoing(stance, Motion::Falling),
                      crowd.places.take([&](int word) { return ~support(stance.y, word, stance.keys); })};
        touch(offEdge, outcomes);
    } else if (stance.motion == Motion::Falling) {
        fall(crowd, outcomes);
    } else {
        if (stance.motion == Motion::ClimbingDown)
            stance.y = (stance.y / climbSpeed + 1) * climbSpeed;
        else
            moveUp(crowd, stance.motion == Motion::Rising ? m_physics.riseSpeed(stance.tick) : climbSpeed, outcomes);
        if (--stance.tick == 0)
            stance.motion = Motion::Falling;
    }
    touch(crowd, outcomes);
}

void Platformer::moveAcross(Crowd &crowd, Steer steer) const
{
    if (steer == Steer::None)
        return;
    constexpr int topBit = Spread::wordBits - 1;
    const Spread &from = crowd.places;
    const auto roomIn = [&](int word) {
        return word < 0 || word >= m_masks.wordsInRow() ? 0 : room(crowd.stance, word);
    };
    const auto placesIn = [&](int word) -> Word {
        const Word here = from.word(word);
        const Word rightwards = here << 1 | from.word(word - 1) >> topBit;
        const Word leftwards = here >> 1 | from.word(word + 1) << topBit;
        if ((here | leftwards | rightwards) == 0)
            return 0;
        const Word free = roomIn(word);
        if (steer == Steer::Any)
            return here | ((leftwards | rightwards) & free);
        if (steer == Steer::Left)
            return (leftwards & free) | (here & ~(free << 1 | roomIn(word - 1) >> topBit));
        return (rightwards & free) | (here & ~(free >> 1 | roomIn(word + 1) << topBit));
    };
    crowd.places = Spread::of(from.firstWord() - 1, from.endWord() + 1, placesIn);
}

void Platformer::moveUp(Crowd &crowd, int speed, std::vector<Crowd> &outcomes) const
{
    const int headRow = rowsOf(crowd.stance.y).first;
    crowd.stance.y -= speed;
    if (rowsOf(crowd.stance.y).first == headRow)
        return;
    Crowd bumped{nowDoing(crowd.stance, Motion::Falling),
                 crowd.places.take([&](int word) { return m_masks.blocked(headRow - 1, word, crowd.stance.keys); })};
    bumped.stance.y = headRow * cellUnits + m_physics.height();
    touch(bumped, outcomes);
}

void Platformer::fall(Crowd &crowd, std::vector<Crowd> &outcomes) const
{
    Stance &stance = crowd.stance;
    const int floor = floorBelow(stance.y);
    stance.y = m_physics.afterFalling(stance.y, stance.tick);
    stance.tick = std::min(stance.tick + 1, m_physics.terminalTick());
    if (stance.y < floor)
        return;
    Crowd landed{nowDoing(stance, Motion::Standing),
                 crowd.places.take([&](int word) { return support(floor, word, stance.keys); })};
    landed.stance.y = floor;
    touch(landed, outcomes);
}

/// Ends the tick with what the players now overlap.
void Platformer::touch(Crowd &crowd, std::vector<Crowd> &outcomes) const
{
    if (crowd.places.isEmpty())
        return;
    const Stance &stance = crowd.stance;
    const std::pair<int, int> rows = rowsOf(stance.y);
    const auto overlapping = [&](Word CourseMasks::Words::*kind) {
        return crowd.places.take([&](int word) {
            Word bits = 0;
            for (int row = rows.first; row <= rows.second; ++row)
                bits |= m_masks.at(row, word).*kind;
            return bits;
        });
    };
    Word met = 0;
    for (int row = rows.first; row <= rows.second; ++row) {
        for (int word = crowd.places.firstWord(); word < crowd.places.endWord(); ++word)
            met |= crowd.places.word(word) & (m_masks.at(row, word).hazard | m_masks.at(row, word).event);
    }
    const bool fellOut = rows.second >= m_course.size.height();
    if (met == 0 && !fellOut) {
        crowd.stance.portal = -1;
        return outcomes.push_back(std::move(crowd));
    }
    if (Spread dead = fellOut ? std::exchange(crowd.places, {}) : overlapping(&CourseMasks::Words::hazard);
        !dead.isEmpty())
        outcomes.push_back({nowDoing(stance, Motion::Dead), std::move(dead)});

    overlapping(&CourseMasks::Words::event).forEachRun([&](int first, int last) {
        while (first <= last) {
            // Nothing changes until the player's left or right side enters another column.
            const auto [left, right] = m_masks.columnsOf(first, first);
            const int end =
                std::min({last, m_masks.positionsOver(left).second, m_masks.positionsOver(right + 1).first - 1});
            const Player after = afterEvents({stance, first});
            const bool sent = after.stance.motion == Motion::Arriving;
            outcomes.push_back({after.stance, sent ? Spread(after.x, after.x) : Spread(first, end)});
            first = end + 1;
        }
    });
    crowd.stance.portal = -1;
    if (!crowd.places.isEmpty())
        outcomes.push_back(std::move(crowd));
}

Player Platformer::afterEvents(Player player) const
{
    const QRect cells = cellsOf(player);
    const int cameOutOf = std::exchange(player.stance.portal, -1);
    int entered = -1;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Terrain &terrain = m_course.at({x, y});
            player.stance.keys |= terrain.keys;
            if (terrain.goal)
                player.stance.motion = Motion::Won;
            if (terrain.portal >= 0)
                (terrain.portal == cameOutOf ? player.stance.portal : entered) = terrain.portal;
        }
    }
    if (entered < 0 || player.stance.motion == Motion::Won)
        return player;
    return arrivingAt(m_course.portalExits[entered], player.stance.keys);
}

} // namespace tw
