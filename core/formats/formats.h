#pragma once

#include "core/formats/export_job.h"

namespace tw {

struct ConvertedBoard;
struct LoadedLevel;

/// A row of the one table behind --format and the editor's Export menu.
struct ExportFormat {
    QString extension; ///< Without the dot; also its name for --format.
    QString (*name)();
    /// Null for a kind of document that it cannot hold.
    Result<ExportFiles> (*level)(const LoadedLevel &, ExportJob &);
    Result<ExportFiles> (*board)(const ConvertedBoard &, ExportJob &);
    bool hasLevelImages = false; ///< They go beside the target, so there must be one.
};

/// JSON, the default, comes first.
using ExportFormats = std::vector<const ExportFormat *>;
ExportFormats levelFormats();
ExportFormats boardFormats();

/// The format called `name`, or null if there is none. Without a name: that of the target's extension, else JSON.
const ExportFormat *chooseFormat(const ExportFormats &formats, const QString &name, const QString &target);
QString unknownFormatMessage(const ExportFormats &formats, const QString &name);

/// These write nothing after an error, or if a file would replace one that the export is made from.
Outcome exportLevel(const LoadedLevel &level, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress);
Outcome exportBoard(const ConvertedBoard &board, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress);

} // namespace tw
