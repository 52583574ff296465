#pragma once

#include "core/tile/pack/art_rename.h"

namespace tw {

/// A note for each line of a script that names this art, by its identifier or by its last part in a selector.
Diagnostics scriptLinesNaming(const QString &dataFolder, const ArtPlace &art);

} // namespace tw
