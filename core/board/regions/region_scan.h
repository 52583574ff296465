#pragma once

#include "core/base/progress.h"
#include "core/board/markers/marker.h"

namespace tw {

class ImageReader;

/// Makes a marker of each colour of a map, at its deepest point, in the order of their first pixels.
Result<Scan> scanRegions(ImageReader &reader, const QString &file, const ScanOptions &options, Progress &progress);

} // namespace tw
