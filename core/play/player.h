#pragma once

#include "core/play/course.h"

#include <compare>

namespace tw {

enum class Motion : quint8 {
    Standing,
    Rising,
    ClimbingUp,
    ClimbingDown,
    Falling,
    Arriving, ///< At the start, or out of a portal.
    Dead,
    Won,
};

/// All of a player's state but x.
struct Stance {
    int y = 0; ///< Of the feet. A top-down player's row.
    Motion motion = Motion::Arriving;
    int tick = 0; ///< Left of a rise or a climb, or gone of a fall.
    KeySet keys = 0;
    int portal = -1; ///< The one it came out in, which does nothing until the player has left it.

    [[nodiscard]] bool isOver() const { return motion == Motion::Dead || motion == Motion::Won; }

    auto operator<=>(const Stance &) const = default;
};

struct Player {
    Stance stance;
    int x = 0; ///< Of the left side. A top-down player's column.

    bool operator==(const Player &) const = default;
};

enum class Steer : quint8 {
    None,
    Left,
    Right,
    Any, ///< All three at once, for the search.
};

/// The keys that are held during one tick.
struct PlayerInput {
    Steer steer = Steer::None;
    bool up = false;
    bool down = false;
    bool jump = false;
    qint8 way = -1; ///< For a top-down player: which of TopDown::ways() to step to.

    bool operator==(const PlayerInput &) const = default;
};

} // namespace tw
