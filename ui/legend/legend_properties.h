#pragma once

#include "ui/legend/legend_controls.h"
#include "ui/panels/property.h"

namespace tw {

/// The chosen entry's name, colour and object. With `forLevel`, also what only levels read: the value, the merging
/// and the counts. Refresh the panel on LegendControls::changed().
Properties entryProperties(LegendControls &controls, bool forLevel);

/// The legend's own settings for converting levels.
Properties legendProperties(LegendControls &controls);

} // namespace tw
