#pragma once

#include "core/base/diagnostic.h"

#include <QObject>

#include <functional>

namespace tw {

/// Tells the window that an action failed for lack of memory.
class MemoryAlarm : public QObject {
    Q_OBJECT

public:
    static MemoryAlarm &instance();

signals:
    void raised();
};

Diagnostic outOfMemoryError();

/// Runs one action of the user's. If memory runs out, only that action fails: this raises the alarm and gives false.
bool runWithinMemory(const std::function<void()> &action);

} // namespace tw
