#pragma once

#include "core/base/result.h"
#include "core/image/image.h"

#include <functional>

namespace tw {

/// Fills `row` with the samples of row `y`. Rows may be asked for in any order, and more than once.
using RowSource = std::function<void(int y, std::span<Sample> row)>;

/// Encodes in `info.format` so that reading the bytes gives the same samples and palette. Fails, saying why, if the
/// format cannot hold them exactly (JPEG, alpha in a GIF); PNG always can. `file` is for messages.
Result<QByteArray> encodeImage(const ImageInfo &info, const RowSource &rows, const QString &file);

/// `Quickest` is for pictures that come by the hundred: several times as fast, and about a quarter larger.
enum class PngEffort { Quickest, Quick };

/// A rendered picture as an 8-bit straight RGBA PNG.
QByteArray encodePng(const QImage &picture, PngEffort effort = PngEffort::Quick);

} // namespace tw
