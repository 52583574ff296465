#pragma once

#include "core/level/level.h"

namespace tw {

enum class HiddenParts { LeftOut, Kept };

/// An Aseprite or OpenRaster file as a stack, whose cell layers have no images yet. The lowest visible one is main.
Result<Level> readLayeredLevel(const QString &path, HiddenParts hidden = HiddenParts::LeftOut);

/// What any file that can be a level describes: a level file, a layered file or a bare image. See loadLevel().
Result<Level> readLevelStack(const QString &path);

} // namespace tw
