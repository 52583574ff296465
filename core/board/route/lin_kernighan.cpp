#include "core/board/route/lin_kernighan.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace tw {
namespace {

constexpr size_t longestChain = 8;
constexpr int widestChoice = 3;

/// How many exchanges are tried at each depth of a chain.
int choicesAt(size_t depth)
{
    return depth == 0 ? widestChoice : depth == 1 ? 2 : 1;
}

} // namespace

LinKernighan::LinKernighan(const TourGraph &graph, Tour &tour)
    : m_graph(graph), m_tour(tour), m_longestReversal(tour.size()), m_isAwake(tour.size())
{
}

void LinKernighan::wake(int node)
{
    if (!m_isAwake[node])
        m_awake.push_back(node);
    m_isAwake[node] = true;
}

qint64 LinKernighan::step()
{
    m_first = m_awake.front();
    m_awake.pop_front();
    m_isAwake[m_first] = false;
    m_origin = m_tour.positionOf(m_first);
    m_bestGain = 0;
    for (const int direction : {1, -1}) {
        m_direction = direction;
        m_chain.clear();
        const int second = m_tour.beside(m_first, direction);
        if (!m_graph.isLinked(m_first, second))
            deepen(second, m_graph.cost(m_first, second));
        if (m_bestGain > 0) {
            applyBestChain();
            break;
        }
    }
    return m_bestGain;
}

int LinKernighan::offsetOf(int node) const
{
    int offset = m_tour.wrapped((m_tour.positionOf(node) - m_origin) * m_direction);
    for (const Exchange &exchange : m_chain)
        offset = offset <= exchange.reversed ? exchange.reversed + 1 - offset : offset;
    return offset;
}

int LinKernighan::nodeAt(int offset) const
{
    for (const auto &exchange : std::views::reverse(m_chain))
        offset = offset <= exchange.reversed ? exchange.reversed + 1 - offset : offset;
    return m_tour.at(m_origin + offset * m_direction);
}

bool LinKernighan::wasAdded(int a, int b) const
{
    return std::ranges::any_of(m_chain, [a, b](const Exchange &exchange) {
        return (exchange.loose == a && exchange.target == b) || (exchange.loose == b && exchange.target == a);
    });
}

/// `gain` is what the chain has saved while the hop from its first node to `loose` is left out.
void LinKernighan::deepen(int loose, qint64 gain)
{
    std::array<Exchange, widestChoice + 1> choices;
    const int most = choicesAt(m_chain.size());
    int count = 0;
    for (const auto &[target, cost] : m_graph.neighbors(loose)) {
        if (gain - cost <= m_bestGain)
            break;
        const int reversed = target == m_first ? 0 : offsetOf(target) - 1;
        if (reversed < 2 || std::min(reversed, m_tour.size() - reversed) > m_longestReversal)
            continue;
        const int freed = nodeAt(reversed);
        if (m_graph.isLinked(target, freed) || wasAdded(target, freed))
            continue;
        choices[count] = {loose, target, freed, reversed, gain - cost + m_graph.cost(target, freed)};
        for (int i = count; i > 0 && choices[i].gain > choices[i - 1].gain; --i)
            std::swap(choices[i], choices[i - 1]);
        count = std::min(count + 1, most);
    }
    for (const Exchange &exchange : std::span(choices).first(count)) {
        m_chain.push_back(exchange);
        if (const qint64 closed = exchange.gain - m_graph.cost(exchange.freed, m_first); closed > m_bestGain) {
            m_bestGain = closed;
            m_bestLength = m_chain.size();
        }
        if (m_chain.size() < longestChain)
            deepen(exchange.freed, exchange.gain);
        if (m_bestGain > 0)
            return;
        m_chain.pop_back();
    }
}

void LinKernighan::applyBestChain()
{
    wake(m_first);
    for (const Exchange &exchange : std::span(m_chain).first(m_bestLength)) {
        const bool forwards = m_tour.beside(m_first, 1) == exchange.loose;
        // Reversing all the other nodes gives the same cycle.
        if (2 * exchange.reversed <= m_tour.size())
            m_tour.reverse(m_tour.positionOf(forwards ? exchange.loose : exchange.freed), exchange.reversed);
        else
            m_tour.reverse(m_tour.positionOf(forwards ? exchange.target : m_first), m_tour.size() - exchange.reversed);
        for (const int node : {exchange.loose, exchange.target, exchange.freed})
            wake(node);
    }
}

} // namespace tw
