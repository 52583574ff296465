#pragma once

#include "core/image/codecs/decoder.h"
#include "core/image/codecs/encoder.h"

namespace tw::codecs {

/// Each gives a decoder that is not yet open, or null if the bytes do not start like its format.
std::unique_ptr<Decoder> pngDecoder(const QByteArray &bytes, const QString &file);
std::unique_ptr<Decoder> gifDecoder(const QByteArray &bytes, const QString &file);
std::unique_ptr<Decoder> bmpDecoder(const QByteArray &bytes, const QString &file);
std::unique_ptr<Decoder> tgaDecoder(const QByteArray &bytes, const QString &file);
std::unique_ptr<Decoder> tiffDecoder(const QByteArray &bytes, const QString &file);
std::unique_ptr<Decoder> webpDecoder(const QByteArray &bytes, const QString &file);
std::unique_ptr<Decoder> jpegDecoder(const QByteArray &bytes, const QString &file);

Result<QByteArray> writeLevelPng(Source &source);
Result<QByteArray> writeGif(Source &source);
Result<QByteArray> writeBmp(Source &source);
Result<QByteArray> writeTga(Source &source);
Result<QByteArray> writeTiff(Source &source);
Result<QByteArray> writeWebp(Source &source);

} // namespace tw::codecs
