#pragma once

#include <QImage>

namespace tw {

/// Scales smoothly, in linear light and weighted by alpha, so that edges get no dark fringe. Shrinking averages the
/// area that a pixel covers and enlarging interpolates. The result is straight Format_ARGB32, 0 where empty.
QImage resampled(const QImage &picture, QSize size);

/// Shrinks to fit `box`, keeping the proportions; never enlarges.
QImage shrunkToFit(const QImage &picture, QSize box);

} // namespace tw
