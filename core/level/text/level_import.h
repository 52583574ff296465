#pragma once

#include "core/legend/matcher.h"
#include "core/level/cells/cell_image.h"

namespace tw {

/// Paints the level that converts to the JSON in `path`. It is indexed if `indexed` says so or the legend names
/// palette indices and no colours. There is a warning if converting it would give other JSON.
Result<CellImage> importLevel(const QString &path, const Matcher &matcher, Diagnostics &warnings, bool indexed = false);

} // namespace tw
