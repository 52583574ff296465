#pragma once

#include "core/legend/legend.h"

namespace tw {

/// Reads a table of colours with values and names, as spreadsheets save it: split by commas, semicolons or tabs.
Result<Legend> parseLegendTable(const QString &text, const QString &file, Diagnostics &warnings);

} // namespace tw
