#pragma once

#include "core/board/squares/squares.h"

namespace tw {

/// Paints the squares as a PNG that reads back as them: each a filled box of its colour, with its place on the route,
/// counted from 1, in the `order` field if there is one. It fails if the image could not say that.
Result<QByteArray> encodePointMap(const Board &board, const BoardResult &routed, QRgb background, const QString &file,
                                  Progress &progress);

} // namespace tw
