#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace tw::test {

/// Includes the repaint that the step asks for.
double millisecondsFor(const std::function<void()> &step);

struct Latency {
    double median = 0;
    double worst = 0; ///< The 99th percentile.
};

/// Times `step(0)`, `step(1)` and so on, and prints the result.
Latency measureFrames(const QString &title, int count, const std::function<void(int)> &step);

/// Finds the longest time for which the window took no events.
class PauseMeter {
public:
    PauseMeter();

    /// In milliseconds, since the last call.
    double takeLongest();

private:
    void tick();

    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    double m_longest = 0;
};

} // namespace tw::test
