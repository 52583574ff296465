#include "core/formats/export_job.h"

#include "core/image/image_writer.h"

#include <algorithm>

namespace tw {

Result<LegendArtPtr> ExportJob::loadArt(const Legend &legend)
{
    LegendArtPtr art = loadLegendArt(legend, request.caches, progress);
    outcome.dependencies += art->outcome.dependencies;
    Diagnostics &met = outcome.diagnostics;
    append(met, art->outcome.diagnostics);
    // The caller reports the error that is returned, so that one leaves the list.
    const auto last = std::ranges::find(met.rbegin(), met.rend(), Severity::Error, &Diagnostic::severity);
    if (last == met.rend())
        return art;
    Diagnostic failure = std::move(*last);
    met.erase(std::next(last).base());
    return fail(std::move(failure));
}

ContentWriter pngContent(const QImage &picture)
{
    return [picture](ByteSink &sink) { return sink.write(encodePng(picture, {.marked = true})); };
}

} // namespace tw
