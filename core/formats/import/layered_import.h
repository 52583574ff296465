#pragma once

#include "core/formats/import/imported_project.h"

namespace tw {

/// Makes a level of an Aseprite or OpenRaster file, with a copy of the legend beside it, or else a proposed one.
Status importLayeredImage(ImportedProject &project);

} // namespace tw
