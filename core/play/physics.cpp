#include "core/play/physics.h"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr int gravityScale = 4096;
constexpr int strongestGravity = 4 * gravityScale;
constexpr int fastestRise = Physics::cellUnits / 2;
constexpr int hopHeights = 4;

} // namespace

Physics::Physics(const PlaySettings &settings)
    : m_jumpHeight(settings.jumpHeight), m_height(settings.height * cellUnits - headroom)
{
    // From the last step on one edge to the first on the other, the next gap must take more steps than a jump has.
    const auto fallsShort = [&] { return airSteps() < (settings.jumpDistance + 1) * m_cellSteps - width() + 1; };
    setGravity(strongestGravity);
    while (!fallsShort())
        m_cellSteps += 4;

    int weak = 0;
    int strong = strongestGravity;
    while (strong - weak > 1) {
        const int middle = (weak + strong) / 2;
        setGravity(middle);
        (fallsShort() ? strong : weak) = middle;
    }
    setGravity(strong);
    m_cutEvery = std::max(1, riseTicks(m_jumpHeight) / hopHeights);
    const double seconds = 0.36 * std::sqrt(m_jumpHeight + 1) + 0.02 * settings.jumpDistance;
    m_airRate = static_cast<int>(airSteps() / seconds);
}

int Physics::riseSpeed(int ticksLeft) const
{
    return std::clamp(ticksLeft * m_gravity / gravityScale, 1, fastestRise);
}

int Physics::afterFalling(int y, int tick) const
{
    if (tick >= m_terminalTick)
        return (floorDivide(y, headroom) + 1) * headroom;
    return y + riseSpeed(tick + 1);
}

int Physics::tickRate(bool standing) const
{
    constexpr int slowestWalk = 5; // Cells a second.
    return standing ? std::max(m_airRate, slowestWalk * m_cellSteps) : m_airRate;
}

void Physics::setGravity(int gravity)
{
    m_gravity = gravity;
    m_terminalTick = headroom * gravityScale / gravity;
    m_riseTicks.clear();
    // A rise ends a quarter to three quarters of a cell above its ledge.
    for (int ticks = 0, risen = 0; std::ssize(m_riseTicks) <= longestJump; risen += riseSpeed(++ticks)) {
        if (risen >= std::ssize(m_riseTicks) * cellUnits + cellUnits / 4)
            m_riseTicks.push_back(ticks);
    }
}

int Physics::airSteps() const
{
    int y = 0;
    for (int left = riseTicks(m_jumpHeight); left > 0; --left)
        y -= riseSpeed(left);
    int falling = 0;
    while (y <= 0)
        y = afterFalling(y, falling++);
    return riseTicks(m_jumpHeight) + falling;
}

} // namespace tw
