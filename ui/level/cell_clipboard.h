#pragma once

#include "core/level/edits/floating_cells.h"

namespace tw {

class Jobs;

/// Other programs get `cutting` as an image of one pixel a cell, and another Tilewright also its exact samples, shape
/// and place. This window gets all of `whole`.
void copyToClipboard(const Cutting &cutting, const StackCutting &whole, Jobs &jobs);
/// Transparent pixels from other programs are left out of the shape.
Result<StackCutting> cuttingOnClipboard(Jobs &jobs);

} // namespace tw
