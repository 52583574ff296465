#pragma once

#include "core/base/result.h"

#include <atomic>

namespace tw {

/// Shared between long work, which advances it and looks for a cancel, and whoever shows it. Safe on any thread.
class Progress {
public:
    void addSteps(qint64 steps) { m_total += steps; }
    void advance(qint64 steps = 1) { m_done += steps; }
    void cancel() { m_cancelled = true; }

    [[nodiscard]] qint64 done() const { return m_done; }
    [[nodiscard]] qint64 total() const { return m_total; }
    [[nodiscard]] bool isCancelled() const { return m_cancelled; }

    /// An error once cancelled, so that work can stop with TW_TRY.
    [[nodiscard]] Status check() const;

private:
    std::atomic<qint64> m_done = 0;
    std::atomic<qint64> m_total = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace tw
