#pragma once

#include <functional>

class QObject;

namespace tw {

/// Calls `lastWords` on the UI thread when the system asks the program to end: at log-out, or by SIGTERM, SIGHUP or
/// SIGINT, which then take their usual course. One `guard` at a time.
void beforeTermination(QObject *guard, const std::function<void()> &lastWords);

} // namespace tw
