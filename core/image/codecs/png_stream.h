#pragma once

#include "core/image/codecs/encoder.h"
#include "core/image/codecs/png_format.h"

namespace tw::codecs {

QByteArray pngBytes(auto... fields)
{
    return headerBytes(QDataStream::BigEndian, fields...);
}

struct PngLayout {
    QSize size;
    png::ColorType type = png::Rgba;
    int depth = 8;
    QList<PngChunk> chunks; ///< Between the header and the pixels.
};

/// Stores row `y` as the file holds it. A band's rows are asked for in order.
using PngLines = std::function<void(int y, uchar *line)>;
using PngBands = std::function<Result<PngLines>(const QRect &band)>;

/// Deflates the bands on several cores, each apart from the others, and writes them as one stream.
Status writePngStream(ByteSink &sink, const PngLayout &layout, const PngBands &bands, const PngOptions &options);

} // namespace tw::codecs
