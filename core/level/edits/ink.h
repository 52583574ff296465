#pragma once

#include "core/legend/matcher.h"
#include "core/level/cells/cell_image.h"
#include "core/level/cells/clip.h"

#include <functional>
#include <memory>

namespace tw {

/// Paints cells of an image, whose palette may grow. It refers only to its own copies, so any thread may call it.
using Ink = std::function<void(CellImage &image, const CellSet &cells)>;

Ink plainInk(Sample sample);
/// Repeats a stamp side by side, with the top left of one copy at `origin`.
Ink tilingInk(const Clip &stamp, QPoint origin);
/// Gives each cell one of the stamp's at random, and the same one whenever it is painted with that seed.
Ink scatteringInk(const Clip &stamp, quint32 seed);

/// 0xFF in each channel that an entry with `??` in its key fixes or reads; 0 for any other entry.
QRgb ownChannels(const Matcher &matcher, int entry);
/// Sets such an entry's own channels, those that it reads from `fill`, and leaves the cell's others alone.
Ink channelInk(const std::shared_ptr<const Matcher> &matcher, int entry, QRgb fill);
/// Resets just those channels to the ones of the legend's `empty`. A cell that is then empty becomes `erased`.
Ink channelEraser(const std::shared_ptr<const Matcher> &matcher, int entry, Sample erased);

} // namespace tw
