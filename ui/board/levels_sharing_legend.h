#pragma once

#include "ui/legend/legend_document.h"
#include "ui/legend/legend_host.h"

class QWidget;

namespace tw {

/// Whether to go on with a change made from a board, which repaints no level. It asks if levels use the entry.
bool acceptsChangeForLevels(QWidget *parent, const Document &board, const LegendDocument &legend,
                            const KeyChange &change);

} // namespace tw
