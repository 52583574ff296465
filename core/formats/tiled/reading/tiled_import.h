#pragma once

#include "core/formats/import/imported_project.h"

namespace tw {

/// Reads a Tiled map, in XML or JSON, or a world with all of its maps.
Status importTiled(ImportedProject &project);

} // namespace tw
