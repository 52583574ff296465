#pragma once

#include "core/level/loaded_level.h"

namespace tw {

/// The files and folders that a legend names, with the variations in its art folders. No art is read.
QStringList filesNamedBy(const Legend &legend);

/// All that a level is made from, as far as it and its legends tell.
QStringList sourceFilesOf(const LoadedLevel &level);

} // namespace tw
