#pragma once

#include "core/grid/projection.h"
#include "core/play/game.h"

#include <QSet>

namespace tw {

/// Turns the arrows, WASD and Space into a player's inputs.
class HeldKeys {
public:
    void press(int key);
    void release(int key);
    void releaseAll();
    [[nodiscard]] bool isIdle() const { return m_held.isEmpty() && m_tapped.isEmpty(); }

    /// For the next tick.
    PlayerInput take(const Game &game, const Projection &grid);

private:
    QSet<int> m_held;
    QSet<int> m_tapped;  ///< Pressed since the last tick, so that none is too quick to count.
    int m_jumpTicks = 0; ///< A jump that is asked for just before landing still happens.
};

} // namespace tw
