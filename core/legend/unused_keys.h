#pragma once

#include "core/legend/legend.h"

#include <optional>

namespace tw {

/// A key for a new entry: the first free index in a legend of indices, else the colour that is least like those in use.
ColorKey unusedKey(const Legend &legend);

/// A range of `count` opaque colours of which no entry takes any. Its first colour is easy to read.
std::optional<ColorKey> unusedRange(const Legend &legend, int count);

} // namespace tw
