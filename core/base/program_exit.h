#pragma once

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <cstdio>
#include <qt_windows.h>
#endif

namespace tw {

/// What main() returns, once all its work is done. On Windows it ends the process itself: Qt 6.4 built with MinGW can
/// hang there while its libraries unload, if a worker thread has loaded a plugin.
inline int exitWith(int code)
{
#ifdef Q_OS_WIN
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(code));
#endif
    return code;
}

} // namespace tw
