#pragma once

#include "core/art/legend_art.h"
#include "core/base/file_io.h"

namespace tw {

/// Where and how to export.
struct ExportRequest {
    QString target; ///< Empty when the result goes to a stream.
    bool pretty = false;
    bool strict = false;
    ArtCaches caches;
    /// Writes the main file, if writeFile() is not to. It must be set to accept an empty target.
    std::function<Status(const QString &target, const ContentWriter &)> deliver;
};

/// What a format works with, and where it leaves its warnings and the files that it read.
struct ExportJob {
    const ExportRequest &request;
    Progress &progress;
    Outcome outcome;

    /// Fails if any of the art does.
    Result<LegendArtPtr> loadArt(const Legend &legend);
};

/// What a format makes. Nothing is written until all of it is known to be safe. The writers may refer to the job and
/// to its source.
struct ExportFiles {
    ContentWriter content;
    std::vector<std::pair<QString, ContentWriter>> companions; ///< By path, such as tileset images.
};

/// Writes the picture as a PNG.
ContentWriter pngContent(const QImage &picture);

} // namespace tw
