#pragma once

#include "core/image/sprite.h"

namespace tw {

/// The crossed box that stands in for art that cannot be read.
const SpritePtr &missingArtSprite();

} // namespace tw
