#include "core/board/route/tour_search.h"

#include "core/base/random.h"
#include "core/board/route/lin_kernighan.h"

#include <algorithm>
#include <array>

namespace tw {
namespace {

/// Longer reversals would make the time grow faster than the tour.
constexpr int longestKickReversal = 3000;

qint64 kickCount(qint64 nodes)
{
    constexpr qint64 thorough = 1000;
    return nodes <= thorough ? nodes * std::min<qint64>(nodes / 8, 12) : 12 * thorough + 2 * (nodes - thorough);
}

/// Kicks the tour out of its local optimum, lets it settle, and keeps the result unless that is longer.
class KickedSearch {
public:
    KickedSearch(const TourGraph &graph, Route order, Progress &progress)
        : m_graph(graph), m_tour(std::move(order)), m_search(graph, m_tour), m_progress(progress)
    {
        std::vector<bool> follows(graph.size());
        for (const int next : graph.next()) {
            if (next >= 0)
                follows[next] = true;
        }
        for (int node = 0; node < graph.size(); ++node) {
            if (graph.next()[node] >= 0 && !follows[node])
                m_runHeads.push_back(node);
        }
    }

    Result<Route> run()
    {
        for (const int node : m_tour.order())
            m_search.wake(node);
        while (!m_search.isSettled()) {
            TW_TRY(m_progress.check());
            m_search.step();
            m_tour.keepChanges();
        }
        m_search.limitReversals(longestKickReversal);
        TW_TRY(kickRepeatedly(false));
        // The search is blind to direction, so runs that disagree are turned round and their surroundings mended.
        if (!runsAgree()) {
            alignRuns();
            TW_TRY(kickRepeatedly(true));
        }
        Route order = m_tour.order();
        if (!m_runHeads.empty() && !runsForwards(m_runHeads.front()))
            std::ranges::reverse(order);
        return order;
    }

private:
    [[nodiscard]] bool runsForwards(int head) const { return m_tour.beside(head, 1) == m_graph.next()[head]; }

    [[nodiscard]] bool runsAgree() const
    {
        return std::ranges::all_of(m_runHeads,
                                   [this](int head) { return runsForwards(head) == runsForwards(m_runHeads.front()); });
    }

    /// Either kind of run can give way; the one that lengthens the tour less does.
    void alignRuns()
    {
        turnRuns(true);
        const qint64 forwardCost = m_graph.cost(m_tour.order());
        m_tour.undoChanges();
        turnRuns(false);
        if (m_graph.cost(m_tour.order()) > forwardCost) {
            m_tour.undoChanges();
            turnRuns(true);
        }
        m_tour.keepChanges();
    }

    void turnRuns(bool forwards)
    {
        for (const int head : m_runHeads) {
            if (runsForwards(head) == forwards)
                continue;
            int tail = head;
            int count = 1;
            for (; m_graph.next()[tail] >= 0; ++count)
                tail = m_graph.next()[tail];
            m_tour.reverse(m_tour.positionOf(forwards ? tail : head), count);
        }
    }

    Status kickRepeatedly(bool keepDirections)
    {
        const qint64 kicks = kickCount(m_tour.size());
        m_progress.addSteps(kicks);
        for (qint64 done = 0; done < kicks; ++done) {
            TW_TRY(m_progress.check());
            qint64 gain = kick();
            while (!m_search.isSettled())
                gain += m_search.step();
            if (gain >= 0 && (!keepDirections || runsAgree()))
                m_tour.keepChanges();
            else
                m_tour.undoChanges();
            m_progress.advance();
        }
        return {};
    }

    int wander(int node, int steps)
    {
        for (; steps > 0; --steps) {
            const auto neighbors = m_graph.neighbors(node);
            const int next = neighbors[m_random.below(std::ssize(neighbors))].node;
            node = next == m_graph.gap() ? node : next;
        }
        return node;
    }

    /// Four positions of nodes near each other, ascending from the one after the widest space between them.
    std::array<int, 4> chooseCuts()
    {
        const int center = m_random.below(std::ssize(m_graph.points()));
        const int steps = m_random.between(3, 40);
        std::array<int, 4> cuts{m_tour.positionOf(center)};
        for (size_t i = 1; i < cuts.size(); ++i) {
            const int position = m_tour.positionOf(wander(center, steps));
            const int apart = std::abs(position - cuts[0]);
            const bool near = std::min(apart, m_tour.size() - apart) <= longestKickReversal;
            cuts[i] = near ? position : m_tour.wrapped(cuts[0] + m_random.between(1, 50));
        }
        std::ranges::sort(cuts);
        std::array<int, 4> best = cuts;
        for (int turn = 0; turn < 3; ++turn) {
            cuts = {cuts[1], cuts[2], cuts[3], cuts[0] + m_tour.size()};
            best = cuts[3] - cuts[0] < best[3] - best[0] ? cuts : best;
        }
        return best;
    }

    /// The double bridge, which no chain of exchanges undoes: the pieces B, C and D between the cuts become D, C, B.
    qint64 kick()
    {
        const std::array<int, 4> cuts = chooseCuts();
        std::array<int, 4> before{};
        std::array<int, 4> after{};
        for (size_t i = 0; i < cuts.size(); ++i) {
            before[i] = m_tour.at(cuts[i]);
            after[i] = m_tour.beside(before[i], 1);
            if ((i > 0 && cuts[i] == cuts[i - 1]) || cuts[3] - cuts[0] == m_tour.size() ||
                m_graph.isLinked(before[i], after[i]))
                return 0;
        }
        qint64 gain = 0;
        for (size_t i = 0; i < cuts.size(); ++i) {
            gain += m_graph.cost(before[i], after[i]) - m_graph.cost(before[i], after[(i + 2) % 4]);
            m_search.wake(before[i]);
            m_search.wake(after[i]);
            if (i > 0)
                m_tour.reverse(cuts[i - 1] + 1, cuts[i] - cuts[i - 1]);
        }
        m_tour.reverse(cuts[0] + 1, cuts[3] - cuts[0]);
        return gain;
    }

    const TourGraph &m_graph;
    Tour m_tour;
    LinKernighan m_search;
    Progress &m_progress;
    Random m_random{1};
    std::vector<int> m_runHeads; ///< The first node of each run of links.
};

} // namespace

Result<Route> improveTour(const TourGraph &graph, Route tour, Progress &progress)
{
    return KickedSearch(graph, std::move(tour), progress).run();
}

} // namespace tw
