#pragma once

#include "core/legend/legend.h"

#include <optional>

namespace tw {

/// A key for a new entry: the first free index in a legend of indices, else the colour that is least like those in use.
ColorKey unusedKey(const Legend &legend);

/// The lowest range of `count` opaque colours that no entry takes and that, read as numbers, are no entry's value.
std::optional<ColorKey> unusedRange(const Legend &legend, int count);

} // namespace tw
