#pragma once

#include "core/art/view/resolved_level.h"
#include "core/formats/export_job.h"

namespace tw {

/// The level with all its art. Fails if any of that does; warnings and the files that were read go to the job.
Result<ResolvedLevel> resolveForExport(const LoadedLevel &source, ExportJob &job);

/// Whether any of its art is rendered from Tile Files, and so is no pixel art.
bool hasTileFiles(const ResolvedLevel &level);

/// Says so if an engine will mix its layers in another way than the art view.
Diagnostics blendingNotes(const ResolvedLevel &level);

} // namespace tw
