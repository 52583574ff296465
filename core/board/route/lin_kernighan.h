#pragma once

#include "core/board/route/tour.h"
#include "core/board/route/tour_graph.h"

#include <deque>

namespace tw {

/// Lin and Kernighan's local search: chains of hop exchanges, of which the best beginning is kept.
///
/// Counting positions from the chain's first node, every exchange reverses the nodes from 1 to some k. So a chain is
/// tried on a list of those k alone, and the tour is touched only for chains that pay.
class LinKernighan {
public:
    LinKernighan(const TourGraph &graph, Tour &tour);

    /// Bounds the work that one exchange may cost on a large tour.
    void limitReversals(int longest) { m_longestReversal = longest; }

    /// Marks a node as worth searching from.
    void wake(int node);
    [[nodiscard]] bool isSettled() const { return m_awake.empty(); }
    /// Searches from one woken node, and returns how much shorter the tour got.
    qint64 step();

private:
    /// Adds the hop from `loose` to `target` and drops the one from `target` to `freed`.
    struct Exchange {
        int loose;
        int target;
        int freed;
        int reversed;
        qint64 gain;
    };

    [[nodiscard]] int offsetOf(int node) const;
    [[nodiscard]] int nodeAt(int offset) const;
    [[nodiscard]] bool wasAdded(int a, int b) const;
    void deepen(int loose, qint64 gain);
    void applyBestChain();

    const TourGraph &m_graph;
    Tour &m_tour;
    int m_longestReversal;
    std::deque<int> m_awake;
    std::vector<bool> m_isAwake;

    int m_first = 0;
    int m_origin = 0; ///< The position of m_first.
    int m_direction = 1;
    std::vector<Exchange> m_chain;
    size_t m_bestLength = 0;
    qint64 m_bestGain = 0;
};

} // namespace tw
