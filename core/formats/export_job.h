#pragma once

#include "core/art/legend_art.h"
#include "core/base/files/file_io.h"
#include "core/formats/export_options.h"

namespace tw {

/// Takes each file of an export in place of writeFile(). An empty path stands for standard output.
using Delivery = std::function<Status(const QString &path, const ContentWriter &)>;

/// Where and how to export.
struct ExportRequest {
    QString target; ///< Empty when the result goes to a stream.
    ExportOptions options;
    bool strict = false;
    ArtCaches caches;
    /// Set when levels share their tilesets. Side files that depend on the legend alone are then named after this
    /// path, as `STEM-tiles.png`, and a batch writes each of them once.
    QString sharedStem;
    Delivery deliver;       ///< It must be set to accept an empty target.
    bool isPlanned = false; ///< A plan has held the outputs against the files that the source names.
    /// If set, a PDF stays empty, and this takes its first page and the number of its pages. That is much quicker.
    std::function<void(const QImage &first, int count)> showPages;
};

/// What a format works with, and where it leaves its warnings and the files that it read.
struct ExportJob {
    const ExportRequest &request;
    Progress &progress;
    Outcome outcome;

    /// Fails if any of the art does.
    Result<LegendArtPtr> loadArt(const Legend &legend);
    /// Adds to the outcome, and fails if that met an error.
    Status adopt(const Outcome &more);
};

/// What a format makes. Nothing is written until all of it is known to be safe. The writers may refer to the job and
/// to its source.
struct ExportFiles {
    ContentWriter content;
    std::vector<std::pair<QString, ContentWriter>> companions; ///< By path, such as tileset images.
};

/// The files that an export may write, as far as its target tells.
struct ExportOutputs {
    /// Numbered side files, whose count is only known once they are made: `STEM.EXT`, `STEM-1.EXT` and so on.
    struct Series {
        QString stem;
        QString extension;
    };

    QStringList files;
    std::vector<Series> series;
};

/// Writes the picture as a PNG, marked as an export.
ContentWriter pngContent(const QImage &picture);
ContentWriter bytesContent(const QByteArray &bytes);

/// Writes the files, or nothing after an error or if one would replace a source, or a side file one that is not ours.
/// Gives the job's outcome, with any failure.
Outcome finishExport(const Result<ExportFiles> &files, ExportJob &job, const QStringList &sources);

} // namespace tw
