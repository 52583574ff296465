#include "core/art/level_picture.h"
#include "core/formats/level_formats.h"

namespace tw {

Result<ExportFiles> levelAsPng(const LoadedLevel &source, ExportJob &job)
{
    const Result<LegendArtPtr> art = job.loadArt(source.legend());
    TW_TRY(art);
    LevelArt levelArt(source.matcher, source.level.mainImage().info, *art);
    const Result<QImage> picture = renderLevel(levelArt, source.level.mainImage().cells, source.path, job.progress);
    TW_TRY(picture);
    return ExportFiles{pngContent(*picture), {}};
}

} // namespace tw
