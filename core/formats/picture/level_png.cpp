#include "core/art/level_picture.h"
#include "core/formats/level_formats.h"
#include "core/formats/resolving.h"
#include "core/image/image_writer.h"

namespace tw {

Result<ExportFiles> levelAsPng(const LoadedLevel &source, ExportJob &job)
{
    const Result<ResolvedLevel> resolved = resolveForExport(source, job);
    TW_TRY(resolved);
    const Result<QSize> size = levelPictureSize(*resolved);
    TW_TRY(size);
    const auto write = [level = *resolved, size = *size, &job](ByteSink &sink) {
        const DrawOptions options{.layers = job.request.options.layers};
        return writePng(sink, size, [&](const QRect &band) { return renderLevel(level, band, options); },
                        {.marked = true, .bandHeight = levelBandHeight(level), .progress = &job.progress});
    };
    return ExportFiles{write, {}};
}

} // namespace tw
