#pragma once

#include "core/legend/matcher.h"
#include "core/level/level.h"

namespace tw {

/// Paints the level that converts to the JSON in `path`. It is indexed if `indexed` says so or the legend names
/// palette indices and no colours.
Result<Level> importLevel(const QString &path, const Matcher &matcher, bool indexed = false);

} // namespace tw
