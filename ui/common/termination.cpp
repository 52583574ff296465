#include "ui/common/termination.h"

#include <QGuiApplication>
#include <QSessionManager>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace tw {
namespace {

#ifdef Q_OS_UNIX
// Qt has no call for signals, and a handler may do little more than write to a socket.
std::array<int, 2> signalSockets{-1, -1};

void passSignalOn(int number)
{
    // If the window hangs, a second signal still ends it.
    std::signal(number, SIG_DFL);
    [[maybe_unused]] const auto written = ::write(signalSockets[0], &number, sizeof number);
}

void catchEndingSignals(QObject *guard, const std::function<void()> &lastWords)
{
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, signalSockets.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(signalSockets[1], QSocketNotifier::Read, guard);
    QObject::connect(notifier, &QSocketNotifier::activated, guard, [lastWords] {
        int number = 0;
        if (::read(signalSockets[1], &number, sizeof number) > 0) {
            lastWords();
            std::raise(number);
        }
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        // As under nohup.
        if (std::signal(number, passSignalOn) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}
#endif

} // namespace

void beforeTermination(QObject *guard, const std::function<void()> &lastWords)
{
#if QT_CONFIG(sessionmanager)
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, guard, lastWords);
#endif
#ifdef Q_OS_UNIX
    catchEndingSignals(guard, lastWords);
#endif
}

} // namespace tw
