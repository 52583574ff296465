#include "core/play/game.h"

#include <utility>

namespace tw {

Game::Game(std::shared_ptr<const Course> course, QPoint start)
    : m_course(std::move(course)), m_topDown(*m_course), m_start(start)
{
    if (m_course->settings.movement == Movement::Platformer)
        m_platformer.emplace(*m_course);
    restart();
}

void Game::restart()
{
    m_player = m_platformer ? m_platformer->arrivingAt(m_start) : m_topDown.arrivingAt(m_start);
    m_collected.assign(m_course->targets.size(), false);
    m_lastCells = {};
    m_trail = {QPolygonF{box().center()}};
    collect();
}

void Game::step(PlayerInput input)
{
    const TopDown::Ways around = m_platformer ? TopDown::Ways() : ways();
    const Player next =
        m_platformer ? m_platformer->step(m_player, input) : m_topDown.step(m_player, around, input.way);
    if (std::exchange(m_player, next) == next)
        return;
    if (m_platformer ? next.stance.motion == Motion::Arriving : !around.contains(TopDown::cellOf(next)))
        m_trail.emplace_back();
    m_trail.back() << box().center();
    collect();
}

QRectF Game::box() const
{
    return m_platformer ? m_platformer->boxOf(m_player) : QRectF(cells());
}

QRect Game::cells() const
{
    return m_platformer ? m_platformer->cellsOf(m_player) : QRect(TopDown::cellOf(m_player), QSize(1, 1));
}

int Game::tickRate() const
{
    constexpr int cellsASecond = 7;
    return m_platformer ? m_platformer->physics().tickRate(m_player.stance.motion == Motion::Standing) : cellsASecond;
}

void Game::collect()
{
    if (std::exchange(m_lastCells, cells()) == cells() || m_player.stance.motion == Motion::Dead)
        return;
    for (size_t target = 0; target < m_collected.size(); ++target) {
        if (m_course->targets[target].cells.intersects(m_lastCells))
            m_collected[target] = true;
    }
}

Trail trailOf(const std::shared_ptr<const Course> &course, const Verdict &verdict)
{
    Game game(course, *course->start);
    for (const PlayerInput input : verdict.inputs)
        game.step(input);
    return game.trail();
}

} // namespace tw
