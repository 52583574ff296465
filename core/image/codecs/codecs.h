#pragma once

#include "core/image/codecs/decoder.h"
#include "core/image/codecs/encoder.h"

namespace tw::codecs {

/// Each gives a decoder that is not yet open, or null if the bytes do not start like its format.
std::unique_ptr<Decoder> pngDecoder(const QByteArray &bytes, const QString &file);

Result<QByteArray> writePng(Source &source);
QByteArray writePicturePng(const QImage &picture);

} // namespace tw::codecs
