#pragma once

#include "core/base/byte_sink.h"
#include "core/image/image.h"

#include <functional>

namespace tw {

class Progress;

/// Fills `row` with the samples of row `y`. Rows may be asked for in any order, and more than once.
using RowSource = std::function<void(int y, std::span<Sample> row)>;

/// Encodes in `info.format` so that reading the bytes gives the same samples and palette. Fails, saying why, if the
/// format cannot hold them exactly (JPEG, alpha in a GIF); PNG always can. `file` is for messages.
Result<QByteArray> encodeImage(const ImageInfo &info, const RowSource &rows, const QString &file);

struct PngOptions {
    bool marked = false;          ///< As a picture that Tilewright exported: see hasExportMark().
    int bandHeight = 0;           ///< 0 for about a million pixels a band.
    int jobs = 0;                 ///< 0 for every core. The bytes are the same for any number.
    Progress *progress = nullptr; ///< Counts rows, and may cancel.
};

/// Draws the rows `band` of a picture, as an image of that size in any format. Several threads call it at once.
using BandSource = std::function<Result<QImage>(const QRect &band)>;

/// An 8-bit straight RGBA PNG, of which each core holds one band at a time.
Status writePng(ByteSink &sink, QSize size, const BandSource &bands, const PngOptions &options = {});
/// The same for a picture that is drawn already.
QByteArray encodePng(const QImage &picture, const PngOptions &options = {});

} // namespace tw
