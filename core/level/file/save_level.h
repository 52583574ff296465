#pragma once

#include "core/level/level.h"

namespace tw {

/// A PNG beside the level file, `NAME.LAYER.png` or for the main layer `NAME.png`, that neither exists nor is named by
/// another layer.
QString freeImagePath(const Level &level, LayerId layer, const QString &levelPath);

/// Writes the images that differ from those of `saved`, or all without it, and then the level file. Layers that have no
/// image file yet are given one. A failure leaves every file as it was.
Status saveLevel(Level &level, const QString &path, const Level *saved = nullptr);

} // namespace tw
