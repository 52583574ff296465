#pragma once

#include "core/play/platformer.h"

#include <functional>
#include <map>
#include <vector>

namespace tw {

/// Follows a crowd through every input on every tick, until all of them have come to rest.
class Flight {
public:
    /// Called after each step, with the crowd that made it and what became of them.
    using Observer = std::function<void(const Crowd &from, PlayerInput input, const Crowd &to)>;

    explicit Flight(const Platformer &platformer) : m_platformer(platformer) {}

    /// Returns those who landed, won, came out of a portal, or have fallen so far that it pays to join other falls.
    const std::vector<Crowd> &follow(const Crowd &start, const Observer &observe);
    /// The words of positions that it has moved so far, as a measure of time that is the same on every machine.
    [[nodiscard]] qint64 work() const { return m_work; }

private:
    void advance(const Crowd &crowd, const Observer &observe);

    const Platformer &m_platformer;
    std::vector<Crowd> m_outcomes;
    std::vector<Crowd> m_thisTick;
    std::vector<Crowd> m_moving;           ///< Those of the next tick, one for each stance.
    std::map<Stance, Spread> m_plummeting; ///< From the top down, so that falls are joined before they go on.
    std::vector<Crowd> m_resting;
    qint64 m_work = 0;
};

} // namespace tw
