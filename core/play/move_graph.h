#pragma once

#include "core/base/progress.h"

#include <vector>

namespace tw {

/// Which places lead to which. Places are numbered as they are found, and their moves added in that order.
class MoveGraph {
public:
    /// Begins the moves of the next place.
    void beginPlace() { m_firstMove.push_back(static_cast<quint32>(m_moves.size())); }
    void addMove(int to) { m_moves.push_back(to); }
    [[nodiscard]] qint64 bytes() const;

    /// For each place, whether it leads to one of `goals`.
    [[nodiscard]] std::vector<bool> leadingTo(std::vector<int> goals) const;

private:
    std::vector<quint32> m_firstMove;
    std::vector<int> m_moves;
};

/// What one search may spend. Work is counted and not timed, so that a verdict is the same on every machine.
struct SearchLimits {
    qint64 work = 1'000'000'000;
    qint64 bytes = qint64{1} << 30;
    Progress *progress = nullptr;

    /// An error once either is passed, or the search is cancelled.
    [[nodiscard]] Status check(qint64 workDone, qint64 bytesHeld, const QString &file) const;
};

} // namespace tw
