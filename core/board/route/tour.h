#pragma once

#include "core/board/route/route.h"

namespace tw {

/// A cycle of nodes that changes by reversals, which can be taken back.
class Tour {
public:
    explicit Tour(Route order) : m_order(std::move(order)), m_positions(m_order.size())
    {
        for (int position = 0; position < size(); ++position)
            m_positions[m_order[position]] = position;
    }

    [[nodiscard]] int size() const { return static_cast<int>(m_order.size()); }
    [[nodiscard]] const Route &order() const { return m_order; }
    [[nodiscard]] int positionOf(int node) const { return m_positions[node]; }
    /// Positions wrap around, once either way.
    [[nodiscard]] int wrapped(int position) const
    {
        return position < 0 ? position + size() : position >= size() ? position - size() : position;
    }
    [[nodiscard]] int at(int position) const { return m_order[wrapped(position)]; }
    /// `direction` is 1 or -1.
    [[nodiscard]] int beside(int node, int direction) const { return at(m_positions[node] + direction); }

    /// Reverses `count` nodes from a position on.
    void reverse(int first, int count)
    {
        m_history.emplace_back(first, count);
        flip(first, count);
    }
    void keepChanges() { m_history.clear(); }
    void undoChanges()
    {
        for (; !m_history.empty(); m_history.pop_back())
            flip(m_history.back().first, m_history.back().second);
    }

private:
    void flip(int first, int count)
    {
        int left = wrapped(first);
        int right = wrapped(left + count - 1);
        for (int swaps = count / 2; swaps > 0; --swaps) {
            std::swap(m_order[left], m_order[right]);
            m_positions[m_order[left]] = left;
            m_positions[m_order[right]] = right;
            left = left + 1 == size() ? 0 : left + 1;
            right = (right == 0 ? size() : right) - 1;
        }
    }

    Route m_order;
    std::vector<int> m_positions;
    std::vector<std::pair<int, int>> m_history;
};

} // namespace tw
