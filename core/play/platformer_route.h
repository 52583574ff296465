#pragma once

#include "core/play/platformer.h"

#include <vector>

namespace tw {

/// The inputs that take the player from each crowd to the next. The first is one player, and a flight from each gets
/// to the next: to all of its places, or to some where they stand and so can walk to the rest.
std::vector<PlayerInput> inputsThrough(const Platformer &platformer, const std::vector<Crowd> &crowds);

/// The cells that some inputs take the player through. Empty unless they end in a goal.
std::vector<QPoint> winningRoute(const Platformer &platformer, Player player, const std::vector<PlayerInput> &inputs);

} // namespace tw
