#pragma once

#include "tests/support/scratch.h"

#include <QImage>

namespace tw::test {

/// What Tiled's own rasteriser makes of a map. Null if it fails.
QImage drawnByTiled(const Scratch &files, const QString &map);

} // namespace tw::test
