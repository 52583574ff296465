#pragma once

#include "core/art/view/resolved_level.h"
#include "core/formats/picture/printable.h"

namespace tw {

/// With the layers, lines and text that the job's options ask for.
Result<Printable> printableLevel(const ResolvedLevel &level, ExportJob &job);

} // namespace tw
