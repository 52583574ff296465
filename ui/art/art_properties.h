#pragma once

#include "ui/panels/property.h"

#include <QSize>

namespace tw {

class LegendControls;

// Rows of the Properties panel. The first two are about the chosen entry.

/// `arrange` lets the user set the order of the sheet's pieces.
Properties autotileProperties(LegendControls &controls, const std::function<void()> &arrange);
/// Where its art goes, what lies under it, and whether it is drawn at all.
Properties drawingProperties(LegendControls &controls);
/// The legend's grid, sizes and background. `cell` is the size in use.
Properties gridAndCellProperties(LegendControls &controls, QSize cell);

} // namespace tw
