#pragma once

#include "core/level/loaded_level.h"

namespace tw {

/// Empty if the file cannot be read.
QString artOfRuleFile(const QString &path);

/// The files and folders that a legend names, with the variations in its art folders. No art is read.
QStringList filesNamedBy(const Legend &legend);

/// All that a level is made from, as far as it and its legends tell.
QStringList sourceFilesOf(const LoadedLevel &level);

} // namespace tw
