#pragma once

#include "core/legend/matcher.h"

namespace tw {

/// A sample of this image that shows `color` and that no index entry claims. An indexed image's palette grows if it
/// has none; its other colours keep their places.
Sample sampleForColor(ImageInfo &image, const Legend &legend, QRgb color);

/// The sample that paints a key, with a pattern's `??` channels taken from `fill`. There is none for an index in an
/// image without a palette.
std::optional<Sample> sampleForKey(ImageInfo &image, const Legend &legend, const ColorKey &key,
                                   QRgb fill = alphaChannel);

/// The sample that picks a piece of an entry's sheet, turned if the entry has `flips`. There is none if no pixel picks
/// it.
std::optional<Sample> sampleForPiece(ImageInfo &image, const Matcher &matcher, int entry, PickedPiece piece,
                                     QRgb fill = alphaChannel);

/// What erasing leaves.
Sample emptySample(ImageInfo &image, const Legend &legend);

/// A colour to show for a palette index that has none yet, unlike those of its neighbours.
QRgb placeholderColor(int index);

} // namespace tw
