#include "core/play/move_graph.h"

#include "core/base/tr.h"

#include <numeric>

namespace tw {

qint64 MoveGraph::bytes() const
{
    // Walking it backwards takes as much again.
    return 2 * static_cast<qint64>((m_firstMove.capacity() + m_moves.capacity()) * sizeof(int));
}

std::vector<bool> MoveGraph::leadingTo(std::vector<int> goals) const
{
    const int places = static_cast<int>(m_firstMove.size());
    std::vector<quint32> firstSource(places + 1);
    for (const int to : m_moves)
        ++firstSource[to];
    std::partial_sum(firstSource.begin(), firstSource.end(), firstSource.begin());
    std::vector<int> sources(m_moves.size());
    for (size_t move = m_moves.size(), place = places; move-- > 0;) {
        while (place == m_firstMove.size() || m_firstMove[place] > move)
            --place;
        sources[--firstSource[m_moves[move]]] = static_cast<int>(place);
    }

    std::vector<bool> leads(places);
    while (!goals.empty()) {
        const int place = goals.back();
        goals.pop_back();
        if (!leads[place])
            goals.insert(goals.end(), sources.begin() + firstSource[place], sources.begin() + firstSource[place + 1]);
        leads[place] = true;
    }
    return leads;
}

Status SearchLimits::check(qint64 workDone, qint64 bytesHeld, const QString &file) const
{
    if (progress)
        TW_TRY(progress->check());
    const QString remedy = Tr::tr("use fewer locks, or split the level");
    if (bytesHeld > bytes)
        return fail(file,
                    Tr::tr("the search gave up at its memory limit of %1 MiB, so there is no verdict").arg(bytes >> 20),
                    remedy);
    if (workDone > work)
        return fail(file, Tr::tr("the search gave up at its limit of %1 steps, so there is no verdict").arg(work),
                    remedy);
    return {};
}

} // namespace tw
