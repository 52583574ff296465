#pragma once

#include "core/legend/play_settings.h"

#include <vector>

namespace tw {

/// A platformer's numbers, worked out so that `jump_height` and `jump_distance` can be done and one cell more cannot.
/// Across, a tick moves one step. Up and down is counted in units.
class Physics {
public:
    static constexpr int cellUnits = 256;
    /// The player is this much less tall than its cells, and never falls further in a tick, so it slips into any
    /// opening that it passes.
    static constexpr int headroom = cellUnits / 4;
    static constexpr int climbTicks = 8;

    explicit Physics(const PlaySettings &settings);

    [[nodiscard]] int cellSteps() const { return m_cellSteps; }
    /// The player's, in steps and in units.
    [[nodiscard]] int width() const { return m_cellSteps * 3 / 4; }
    [[nodiscard]] int height() const { return m_height; }

    /// The ticks of a rise that clears a ledge of this many cells.
    [[nodiscard]] int riseTicks(int cells) const { return m_riseTicks[cells]; }
    [[nodiscard]] int riseSpeed(int ticksLeft) const;
    /// Whether letting go of the key ends a rise now. Only some ticks do, which nobody feels and the search is glad of.
    [[nodiscard]] bool mayCut(int ticksLeft) const
    {
        return ticksLeft > m_cutEvery && (riseTicks(m_jumpHeight) - 2 - ticksLeft) % m_cutEvery == 0;
    }

    /// The tick from which a fall gets no faster.
    [[nodiscard]] int terminalTick() const { return m_terminalTick; }
    /// At full speed all falls pass the same heights, so that the search can join them.
    [[nodiscard]] int afterFalling(int y, int tick) const;

    /// How many ticks to run a second so that a jump and a walk take the time that a player expects.
    [[nodiscard]] int tickRate(bool standing) const;

private:
    void setGravity(int gravity);
    /// The steps that a full jump can make before it is back on its floor.
    [[nodiscard]] int airSteps() const;

    int m_jumpHeight;
    int m_height;
    int m_cellSteps = 8;
    int m_gravity = 0; ///< In 4096ths of a unit.
    int m_cutEvery = 1;
    int m_terminalTick = 0;
    int m_airRate = 60;
    std::vector<int> m_riseTicks;
};

/// Rounds down, also above the level.
constexpr int floorDivide(int value, int by)
{
    return value / by - (value % by < 0 ? 1 : 0);
}

} // namespace tw
