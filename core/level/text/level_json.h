#pragma once

#include "core/base/byte_sink.h"
#include "core/level/loaded_level.h"

namespace tw {

/// Streams img2level's JSON, or with `pretty` the same indented. `progress` counts rows and may cancel.
Status writeLevelJson(const LoadedLevel &level, bool pretty, ByteSink &sink, Progress *progress = nullptr);
/// The same for an array of levels.
Status writeLevelArrayJson(std::span<const LoadedLevel> levels, bool pretty, ByteSink &sink,
                           Progress *progress = nullptr);

} // namespace tw
