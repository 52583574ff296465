#include "core/play/top_down.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace tw {
namespace {

/// Goes breadth first through every cell with every set of keys.
class TopDownSearch {
public:
    TopDownSearch(const Course &course, const SearchLimits &limits)
        : m_course(course), m_limits(limits), m_rules(course)
    {
        m_verdict.reached.resize(course.terrainOfCell.size());
    }

    Result<Verdict> run()
    {
        constexpr int workOfAVisit = 32;
        constexpr int visitsBetweenChecks = 1024;
        const Player start = m_rules.arrivingAt(*m_course.start);
        if (start.stance.motion != Motion::Dead)
            visitOf(start, -1, -1);
        for (int visit = 0; visit < std::ssize(m_visits); ++visit) {
            if (visit % visitsBetweenChecks == 0)
                TW_TRY(m_limits.check(qint64{visit} * workOfAVisit, bytes(), m_course.path));
            expand(visit);
        }
        if (!m_goals.empty()) {
            traceRoute();
            findTraps();
        }
        return std::move(m_verdict);
    }

private:
    struct Visit {
        QPoint cell;
        int from = -1;
        KeySet keys = 0;
        qint8 way = -1;
        bool won = false;
    };

    static constexpr size_t pageCells = 1024;

    [[nodiscard]] qint64 bytes() const
    {
        return static_cast<qint64>(m_visits.size() * sizeof(Visit) + m_pages.size() * pageCells * sizeof(int)) +
               m_graph.bytes();
    }

    /// Only a portal leads one way, so without one there are no traps and the moves need not be kept.
    [[nodiscard]] bool mayHaveTraps() const { return !m_course.portalExits.empty(); }

    int visitOf(const Player &player, int from, int way)
    {
        const QPoint cell = TopDown::cellOf(player);
        const size_t index = m_course.indexOf(cell);
        std::vector<int> &page = m_pages[index / pageCells << mostLocks | player.stance.keys];
        page.resize(pageCells, -1);
        int &visit = page[index % pageCells];
        if (visit < 0) {
            visit = static_cast<int>(m_visits.size());
            m_visits.push_back(
                {cell, from, player.stance.keys, static_cast<qint8>(way), player.stance.motion == Motion::Won});
            m_verdict.reached[index] = true;
        }
        return visit;
    }

    void expand(int index)
    {
        const Visit visit = m_visits[index];
        if (mayHaveTraps())
            m_graph.beginPlace();
        if (visit.won)
            return m_goals.push_back(index);
        const Player player = m_rules.arrivingAt(visit.cell, visit.keys);
        const TopDown::Ways ways = m_rules.ways(visit.cell);
        for (int way = 0; way < ways.size(); ++way) {
            const Player next = m_rules.step(player, ways, way);
            if (next == player || next.stance.motion == Motion::Dead)
                continue;
            m_verdict.reached[m_course.indexOf(ways[way])] = true;
            const int to = visitOf(next, index, way);
            if (mayHaveTraps())
                m_graph.addMove(to);
        }
    }

    void traceRoute()
    {
        for (int index = m_goals.front(); index >= 0; index = m_visits[index].from) {
            const Visit &visit = m_visits[index];
            m_verdict.route.push_back(visit.cell);
            if (visit.from < 0)
                continue;
            m_verdict.inputs.push_back({.way = visit.way});
            if (const QPoint entered = m_rules.ways(m_visits[visit.from].cell)[visit.way]; entered != visit.cell)
                m_verdict.route.push_back(entered);
        }
        std::ranges::reverse(m_verdict.route);
        std::ranges::reverse(m_verdict.inputs);
    }

    void findTraps()
    {
        const std::vector<bool> leadsOn = mayHaveTraps() ? m_graph.leadingTo(m_goals) : std::vector<bool>();
        for (size_t visit = 0; visit < leadsOn.size(); ++visit) {
            if (!leadsOn[visit])
                m_verdict.traps.push_back(m_visits[visit].cell);
        }
    }

    const Course &m_course;
    const SearchLimits &m_limits;
    TopDown m_rules;
    std::deque<Visit> m_visits;
    std::unordered_map<size_t, std::vector<int>> m_pages; ///< The visit of each cell, by page of cells and keys.
    std::vector<int> m_goals;
    MoveGraph m_graph;
    Verdict m_verdict;
};

} // namespace

TopDown::Ways TopDown::waysOf(const Topology &topology, QPoint cell, bool corners)
{
    if (corners && topology.sides() == 4) {
        const std::array<QPoint, 8> around = topology.surroundings(cell);
        return {around.begin(), around.end()};
    }
    const QVarLengthArray<QPoint, 6> beside = topology.neighbours(cell);
    return {beside.begin(), beside.end()};
}

Player TopDown::step(const Player &player, const Ways &around, int way) const
{
    if (player.stance.isOver() || way < 0 || way >= around.size())
        return player;
    const KeySet keys = player.stance.keys;
    const auto blocks = [&](int side) {
        return !m_course.contains(around[side]) || m_course.at(around[side]).blocks(keys);
    };
    const bool isCorner = way >= m_topology.sides();
    if (blocks(way) || (isCorner && blocks(way % 4) && blocks((way + 1) % 4)))
        return player;
    const Player next = arrivingAt(around[way], keys);
    if (next.stance.isOver() || next.stance.portal < 0 || next.stance.portal == player.stance.portal)
        return next;
    return arrivingAt(m_course.portalExits[next.stance.portal], next.stance.keys);
}

Player TopDown::arrivingAt(QPoint cell, KeySet keys) const
{
    const Terrain &terrain = m_course.at(cell);
    const Motion alive = terrain.goal ? Motion::Won : Motion::Standing;
    return {{.y = cell.y(),
             .motion = terrain.hazard ? Motion::Dead : alive,
             .keys = static_cast<KeySet>(keys | terrain.keys),
             .portal = terrain.portal},
            cell.x()};
}

Result<Verdict> searchTopDown(const Course &course, const SearchLimits &limits)
{
    return TopDownSearch(course, limits).run();
}

} // namespace tw
