#include "core/base/progress.h"

#include "core/base/tr.h"

namespace tw {

Status Progress::check() const
{
    if (isCancelled())
        return fail({}, Tr::tr("cancelled"));
    return {};
}

} // namespace tw
