#pragma once

#include "core/base/byte_sink.h"
#include "core/level/loaded_level.h"

namespace tw {

/// Streams img2level's JSON, or with `pretty` the same indented.
Status writeLevelJson(const LoadedLevel &level, bool pretty, ByteSink &sink);
/// The same for an array of levels.
Status writeLevelArrayJson(std::span<const LoadedLevel> levels, bool pretty, ByteSink &sink);

} // namespace tw
