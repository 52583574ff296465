#include "ui/board/square_index.h"

#include "core/board/route/point_index.h"

#include <algorithm>
#include <limits>

namespace tw {

SquareIndex::SquareIndex(const std::vector<Square> &squares) : m_spacing(std::numeric_limits<double>::infinity())
{
    m_entries.reserve(squares.size());
    for (const Square &square : squares) {
        m_entries.push_back({square.position.y(), square.center(), static_cast<int>(m_entries.size())});
        m_slack = std::max(m_slack, square.center().y() - square.position.y());
    }
    // Regions have an order of their own.
    if (!std::ranges::is_sorted(m_entries, {}, &Entry::top))
        std::ranges::stable_sort(m_entries, {}, &Entry::top);
    if (squares.size() < 2)
        return;
    std::vector<double> gaps;
    for (size_t index = 0; index < squares.size(); index += squares.size() / 64 + 1)
        gaps.push_back(
            distanceBetween(squares[index].center(), squares[nearest(squares[index].center(), 2).back()].center()));
    std::ranges::sort(gaps);
    m_spacing = gaps[gaps.size() / 2];
}

std::vector<int> SquareIndex::nearest(QPoint to, int count) const
{
    std::vector<std::pair<qint64, int>> best;
    const auto look = [&](const Entry &entry) {
        const qint64 rows = std::max({entry.top - to.y(), to.y() - entry.top - m_slack, 0});
        if (std::ssize(best) == count && rows * rows > best.back().first)
            return false;
        const std::pair found(squaredDistance(entry.center, to), entry.square);
        if (std::ssize(best) < count || found < best.back())
            best.insert(std::ranges::lower_bound(best, found), found);
        best.resize(std::min<size_t>(best.size(), count));
        return true;
    };
    qsizetype below = std::ranges::lower_bound(m_entries, to.y() - m_slack / 2, {}, &Entry::top) - m_entries.begin();
    for (qsizetype above = below - 1; above >= 0 || below < std::ssize(m_entries);) {
        if (above >= 0)
            above = look(m_entries[above]) ? above - 1 : -1;
        if (below < std::ssize(m_entries))
            below = look(m_entries[below]) ? below + 1 : std::ssize(m_entries);
    }
    std::vector<int> squares(best.size());
    std::ranges::transform(best, squares.begin(), [](const auto &found) { return found.second; });
    return squares;
}

std::vector<int> SquareIndex::inside(const QRect &area) const
{
    std::vector<int> squares;
    for (auto entry = std::ranges::lower_bound(m_entries, area.top() - m_slack, {}, &Entry::top);
         entry != m_entries.end() && entry->top <= area.bottom(); ++entry) {
        if (area.contains(entry->center))
            squares.push_back(entry->square);
    }
    return squares;
}

} // namespace tw
