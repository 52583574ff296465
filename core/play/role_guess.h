#pragma once

#include "core/legend/play_settings.h"

namespace tw {

struct Legend;

/// From English words in a name, such as "Lava" or "player_start". A key or a door takes its other words as its lock.
PlayRole guessRole(const QString &name);

/// Gives a guessed role to each entry and type that has none, and `play` to a legend without it.
Legend withGuessedRoles(Legend legend);

} // namespace tw
