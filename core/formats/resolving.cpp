#include "core/formats/resolving.h"

#include "core/base/tr.h"

#include <algorithm>

namespace tw {

Result<ResolvedLevel> resolveForExport(const LoadedLevel &source, ExportJob &job)
{
    LevelArt art = loadLevelArt(source, job.request.caches, job.progress);
    TW_TRY(job.adopt(art.outcome()));
    ResolvedLevel level(source, std::move(art));
    append(job.outcome.diagnostics, level.missingPieces());
    return level;
}

bool hasTileFiles(const ResolvedLevel &level)
{
    return std::ranges::any_of(level.art().legends, [](const auto &legend) {
        return std::ranges::any_of(legend.second->pieces,
                                   [](const ArtPiece &piece) { return piece.file.library != nullptr; });
    });
}

Diagnostics blendingNotes(const ResolvedLevel &level)
{
    Diagnostics found;
    const auto fades = [](const ResolvedLayer &layer) { return layer.layer->visible && layer.layer->opacity < 1; };
    if (level.blendsInLinearLight() && std::ranges::any_of(level.layers(), fades))
        found.push_back(note(
            level.source().legend().path,
            Tr::tr("Tiled and engines mix half-transparent layers in sRGB, and so a little darker than the art view"),
            Tr::tr("set \"blend\": \"srgb\" in the legend to see it as they do")));
    return found;
}

} // namespace tw
