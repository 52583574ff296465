#pragma once

#include "core/legend/legend.h"

namespace tw {

/// Such as "Red", or "Red 2" if an entry has that name.
QString freeColorName(const Legend &legend, QRgb color);

/// An empty one leaves the squares their colour as their type.
void setExportedType(LegendEntry &entry, const QString &type);

/// Names the entries that are new, and makes each new name its entry's exported type, unless that was set to something
/// other than the name. For `regions`, which export their name and value themselves, the type is left alone.
void nameBoardEntries(const Legend &before, Legend &after, bool regions);

} // namespace tw
