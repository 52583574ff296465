#pragma once

#include "core/base/progress.h"
#include "core/board/markers/marker.h"

#include <QImage>

namespace tw {

/// Finds markers in a picture that lossy compression has blurred and ringed with false colours.
///
/// No one tolerance does: the ringing of a strong marker can outdo a pale marker. So each marker gets its own. They
/// grow from their most contrasting spots, strongest first, out to where half of their own contrast is left.
/// The search stops soon after the limit on squares.
Result<std::vector<Marker>> findBlurredMarkers(const QImage &picture, QRgb background, int minArea, Progress &progress);

} // namespace tw
