#pragma once

#include "core/formats/export_job.h"

namespace tw {

/// Refuses to replace a file whose name the user did not give, unless Tilewright marked it or the export that is being
/// replaced names it.
Status checkSideFiles(const QString &target, const QStringList &sideFiles);

/// Maps of one name in several formats share their sheets' names, though each engine lays the tiles out in its own way.
Diagnostics notesOnSharedSheets(const QString &target, const ExportFiles &files);

/// Whether this is a PNG that Tilewright exported: it has the mark, or is a tileset of the first release, which marked
/// nothing, beside the Tiled map that names it.
bool isExportedPicture(const QString &path);

} // namespace tw
