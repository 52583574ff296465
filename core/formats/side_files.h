#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace tw {

/// Refuses to replace a file whose name the user did not give, unless Tilewright marked it or the export that is being
/// replaced names it.
Status checkSideFiles(const QString &target, const QStringList &sideFiles);

/// Whether this is a PNG that Tilewright exported: it has the mark, or is a tileset of the first release, which marked
/// nothing, beside the Tiled map that names it.
bool isExportedPicture(const QString &path);

} // namespace tw
