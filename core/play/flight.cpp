#include "core/play/flight.h"

#include <algorithm>

namespace tw {

const std::vector<Crowd> &Flight::follow(const Crowd &start, const Observer &observe)
{
    constexpr int longFall = 8 * Physics::cellUnits;
    m_resting.clear();
    advance(start, observe);
    while (!m_moving.empty() || !m_plummeting.empty()) {
        if (!m_moving.empty()) {
            m_moving.swap(m_thisTick);
            m_moving.clear();
            for (const Crowd &crowd : m_thisTick)
                advance(crowd, observe);
            continue;
        }
        const Crowd crowd{m_plummeting.begin()->first, std::move(m_plummeting.begin()->second)};
        m_plummeting.erase(m_plummeting.begin());
        if (crowd.stance.y % longFall == 0 && crowd.stance.y - start.stance.y >= longFall)
            m_resting.push_back(crowd);
        else
            advance(crowd, observe);
    }
    return m_resting;
}

void Flight::advance(const Crowd &crowd, const Observer &observe)
{
    constexpr int workOfAnyStep = 4;
    for (const PlayerInput input : m_platformer.choices(crowd.stance)) {
        m_outcomes.clear();
        m_platformer.step(crowd, input, m_outcomes);
        for (Crowd &outcome : m_outcomes) {
            const Motion motion = outcome.stance.motion;
            m_work += workOfAnyStep + outcome.places.wordCount();
            if (motion == Motion::Dead)
                continue;
            observe(crowd, input, outcome);
            if (motion == Motion::Standing || motion == Motion::Arriving || motion == Motion::Won)
                m_resting.push_back(std::move(outcome));
            else if (motion == Motion::Falling && outcome.stance.tick == m_platformer.physics().terminalTick())
                m_plummeting[outcome.stance] |= outcome.places;
            else if (const auto alike = std::ranges::find(m_moving, outcome.stance, &Crowd::stance);
                     alike != m_moving.end())
                alike->places |= outcome.places;
            else
                m_moving.push_back(std::move(outcome));
        }
    }
}

} // namespace tw
