#include "ui/play/held_keys.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tw {
namespace {

/// The way that lies most nearly in a direction on screen. Of two that are as good, an open one, then the clockwise
/// one.
int wayTowards(const Game &game, const Projection &grid, QPointF direction)
{
    const TopDown::Ways ways = game.ways();
    int best = -1;
    double bestFit = 0.3;
    for (int way = 0; way < ways.size(); ++way) {
        const QPointF apart = grid.centre(ways[way]) - grid.centre(game.cells().topLeft());
        const QPointF step(apart.x() / grid.cell.width(), apart.y() / grid.cell.height());
        const double lengths = std::hypot(step.x(), step.y()) * std::hypot(direction.x(), direction.y());
        const bool open =
            game.course().contains(ways[way]) && !game.course().at(ways[way]).blocks(game.player().stance.keys);
        const double clockwise = direction.x() * step.y() - direction.y() * step.x();
        const double fit =
            (QPointF::dotProduct(step, direction) + 0.01 * clockwise) / lengths + (open && !grid.isSlanted() ? 0.1 : 0);
        if (fit > bestFit) {
            best = way;
            bestFit = fit;
        }
    }
    return best;
}

} // namespace

void HeldKeys::press(int key)
{
    m_held << key;
    m_tapped << key;
}

void HeldKeys::release(int key)
{
    m_held.remove(key);
}

void HeldKeys::releaseAll()
{
    *this = {};
}

PlayerInput HeldKeys::take(const Game &game, const Projection &grid)
{
    const QSet<int> tapped = std::exchange(m_tapped, {});
    const auto isDown = [&](int arrow, int letter) {
        return m_held.contains(arrow) || m_held.contains(letter) || tapped.contains(arrow) || tapped.contains(letter)
                   ? 1
                   : 0;
    };
    const QPoint direction(isDown(Qt::Key_Right, Qt::Key_D) - isDown(Qt::Key_Left, Qt::Key_A),
                           isDown(Qt::Key_Down, Qt::Key_S) - isDown(Qt::Key_Up, Qt::Key_W));
    if (!game.isPlatformer())
        return {.way = static_cast<qint8>(direction.isNull() ? -1 : wayTowards(game, grid, direction))};

    m_jumpTicks = tapped.contains(Qt::Key_Space) ? game.tickRate() / 8 : std::max(m_jumpTicks - 1, 0);
    const bool standing = game.player().stance.motion == Motion::Standing;
    const Steer way = direction.x() < 0 ? Steer::Left : Steer::Right;
    return {.steer = direction.x() == 0 ? Steer::None : way,
            .up = direction.y() < 0,
            .down = direction.y() > 0,
            .jump = standing ? std::exchange(m_jumpTicks, 0) > 0 : m_held.contains(Qt::Key_Space)};
}

} // namespace tw
