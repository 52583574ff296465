#include "ui/common/out_of_memory.h"

#include "core/base/tr.h"

#include <new>

namespace tw {

MemoryAlarm &MemoryAlarm::instance()
{
    static MemoryAlarm alarm;
    return alarm;
}

Diagnostic outOfMemoryError()
{
    return error({}, Tr::tr("there is not enough memory"));
}

bool runWithinMemory(const std::function<void()> &action)
{
    try {
        action();
        return true;
    } catch (const std::bad_alloc &) {
        emit MemoryAlarm::instance().raised();
        return false;
    }
}

} // namespace tw
