#pragma once

#include "core/legend/play_settings.h"
#include "ui/panels/property.h"

#include <functional>

namespace tw {

class LegendControls;

/// A role, with the lock or the power that goes with it. Those of a sheet's piece are labelled as such.
Properties roleProperties(const PlayRole &role, const std::function<void(const PlayRole &)> &set, bool ofPiece = false);
Properties entryRoleProperties(LegendControls &controls);
/// How the player moves.
Properties movementProperties(LegendControls &controls);

} // namespace tw
