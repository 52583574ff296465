#pragma once

#include "core/art/view/resolved_level.h"
#include "core/formats/export_job.h"

namespace tw {

/// The level with all its art. Fails if any of that does; warnings and the files that were read go to the job.
Result<ResolvedLevel> resolveForExport(const LoadedLevel &source, ExportJob &job);

} // namespace tw
