#pragma once

#include "core/grid/topology.h"
#include "core/play/verdict.h"

namespace tw {

/// How a top-down player moves: a cell a tick.
class TopDown {
public:
    using Ways = QVarLengthArray<QPoint, 8>;

    /// `course` outlives it.
    explicit TopDown(const Course &course) : m_course(course), m_topology(course.grid) {}

    /// The cells that share an edge with one, clockwise, and then perhaps the corner after each.
    static Ways waysOf(const Topology &topology, QPoint cell, bool corners);
    [[nodiscard]] Ways ways(QPoint cell) const { return waysOf(m_topology, cell, m_course.settings.diagonal); }

    /// The only code that moves a player. `around` is ways() of the player's cell.
    [[nodiscard]] Player step(const Player &player, const Ways &around, int way) const;
    [[nodiscard]] Player arrivingAt(QPoint cell, KeySet keys = 0) const;
    static QPoint cellOf(const Player &player) { return {player.x, player.stance.y}; }

private:
    const Course &m_course;
    Topology m_topology;
};

/// Fills in all of a verdict but what is unreachable. The route is a shortest one.
Result<Verdict> searchTopDown(const Course &course, const SearchLimits &limits);

} // namespace tw
