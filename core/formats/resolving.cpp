#include "core/formats/resolving.h"

namespace tw {

Result<ResolvedLevel> resolveForExport(const LoadedLevel &source, ExportJob &job)
{
    LevelArt art = loadLevelArt(source, job.request.caches, job.progress);
    TW_TRY(job.adopt(art.outcome()));
    ResolvedLevel level(source, std::move(art));
    append(job.outcome.diagnostics, level.missingPieces());
    return level;
}

} // namespace tw
