#pragma once

#include "core/image/image.h"

#include <algorithm>
#include <array>

namespace tw {

/// Up to 64x64 samples that never change, stored as runs. A row equal to the one above shares its runs.
class Chunk {
public:
    static constexpr int side = 64;

    /// Rows of `samples` are `stride` samples apart.
    Chunk(const Sample *samples, qsizetype stride, QSize size);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] Sample at(int x, int y) const;
    void readRow(int y, Sample *out) const;
    [[nodiscard]] bool repeatsRow(int y, int other) const { return m_rows[y].first == m_rows[other].first; }
    [[nodiscard]] bool isUniform() const { return m_counts.size() == 1; }
    [[nodiscard]] qsizetype bytes() const;

    /// Calls `visit(sample, left, right)` for each run of a row; `right` is past the run's end.
    template <typename Visit>
    void forEachRun(int y, Visit &&visit) const
    {
        int left = 0;
        for (int run = m_rows[y].first; run < m_rows[y].last; ++run) {
            visit(m_samples[run], left, int{m_ends[run]});
            left = m_ends[run];
        }
    }

    /// Calls `visit(sample, cells)` so that every cell is counted once. A sample may come up several times.
    template <typename Visit>
    void forEachCount(Visit &&visit) const
    {
        for (const Count &count : m_counts)
            visit(count.sample, count.cells);
        for (int y = 0; m_counts.empty() && y < m_size.height(); ++y)
            forEachRun(y, [&](Sample sample, int left, int right) { visit(sample, right - left); });
    }

    template <typename Test>
    [[nodiscard]] bool holds(Test &&test) const
    {
        if (m_counts.empty())
            return std::ranges::any_of(m_samples, test);
        return std::ranges::any_of(m_counts, test, &Count::sample);
    }

    bool operator==(const Chunk &) const = default;

private:
    struct Row {
        quint16 first = 0;
        quint16 last = 0;

        bool operator==(const Row &) const = default;
    };
    struct Count {
        Sample sample = 0;
        int cells = 0;

        bool operator==(const Count &) const = default;
    };

    void countSamples();

    QSize m_size;
    std::array<Row, side> m_rows;
    std::vector<Sample> m_samples;
    std::vector<quint8> m_ends;
    std::vector<Count> m_counts; ///< Empty where there are too many different samples for a list to pay.
};

} // namespace tw
