#include "tests/support/timing.h"

#include <QCoreApplication>

#include <algorithm>

namespace tw::test {
namespace {

double millisecondsOn(const QElapsedTimer &clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

} // namespace

double millisecondsFor(const std::function<void()> &step)
{
    QElapsedTimer clock;
    clock.start();
    step();
    // The first round may only ask for the repaint.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    return millisecondsOn(clock);
}

Latency measureFrames(const QString &title, int count, const std::function<void(int)> &step)
{
    std::vector<double> times(count);
    for (int frame = 0; frame < count; ++frame)
        times[frame] = millisecondsFor([&] { step(frame); });
    std::ranges::sort(times);
    const Latency latency{times[count / 2], times[count * 99 / 100]};
    qInfo("%s: median %.1f ms, 99th percentile %.1f ms", qPrintable(title), latency.median, latency.worst);
    return latency;
}

PauseMeter::PauseMeter()
{
    QObject::connect(&m_ticker, &QTimer::timeout, [this] { tick(); });
    m_sinceTick.start();
    m_ticker.start(1);
}

void PauseMeter::tick()
{
    m_longest = std::max(m_longest, millisecondsOn(m_sinceTick));
    m_sinceTick.start();
}

double PauseMeter::takeLongest()
{
    tick();
    return std::exchange(m_longest, 0);
}

} // namespace tw::test
