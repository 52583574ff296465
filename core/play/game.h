#pragma once

#include "core/play/platformer.h"
#include "core/play/top_down.h"

#include <QPolygonF>
#include <QRectF>

#include <memory>
#include <optional>
#include <vector>

namespace tw {

/// The way that the middle of the player went, in cells. A portal begins a new part.
using Trail = std::vector<QPolygonF>;

/// One try at a course, with either kind of movement.
class Game {
public:
    Game(std::shared_ptr<const Course> course, QPoint start);

    void restart();
    void step(PlayerInput input);

    [[nodiscard]] const Course &course() const { return *m_course; }
    [[nodiscard]] bool isPlatformer() const { return m_platformer.has_value(); }
    [[nodiscard]] const Player &player() const { return m_player; }
    /// Where the player is, in cells with fractions.
    [[nodiscard]] QRectF box() const;
    /// Those that the player overlaps.
    [[nodiscard]] QRect cells() const;
    /// Where a top-down player's PlayerInput::way leads.
    [[nodiscard]] TopDown::Ways ways() const { return m_topDown.ways(TopDown::cellOf(m_player)); }
    /// How many steps to make a second.
    [[nodiscard]] int tickRate() const;
    /// For each of the course's targets, whether it was touched in this try.
    [[nodiscard]] const std::vector<bool> &collected() const { return m_collected; }
    [[nodiscard]] const Trail &trail() const { return m_trail; }

private:
    void collect();

    std::shared_ptr<const Course> m_course;
    TopDown m_topDown;
    std::optional<Platformer> m_platformer;
    QPoint m_start;
    Player m_player;
    QRect m_lastCells;
    std::vector<bool> m_collected;
    Trail m_trail;
};

/// That of a verdict's inputs.
Trail trailOf(const std::shared_ptr<const Course> &course, const Verdict &verdict);

} // namespace tw
