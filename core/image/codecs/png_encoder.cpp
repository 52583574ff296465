#include "core/image/codecs/codecs.h"
#include "core/image/codecs/png_format.h"

#include <isa-l/igzip_lib.h>
#include <libdeflate.h>

#include <algorithm>
#include <bit>

namespace tw::codecs {
namespace {

// Levels of libdeflate. A picture is exported again and again; a level is saved once in a while, and then kept.
constexpr int pictureCompression = 1;
constexpr int documentCompression = 6;

struct PngLayout {
    QSize size;
    png::ColorType type = png::Rgba;
    int depth = 8;
    QByteArray palette;
    QByteArray transparency;
};

using PngLineSource = std::function<void(int y, uchar *line)>;

void appendBigEndian(QByteArray &out, quint32 value)
{
    const quint32 stored = qToBigEndian(value);
    out.append(reinterpret_cast<const char *>(&stored), sizeof stored);
}

void appendPngChunk(QByteArray &out, QByteArrayView name, QByteArrayView data)
{
    appendBigEndian(out, static_cast<quint32>(data.size()));
    const qsizetype start = out.size();
    out.append(name).append(data);
    appendBigEndian(out, libdeflate_crc32(0, out.constData() + start, out.size() - start));
}

qint64 filteredLineSize(const PngLayout &layout)
{
    return 1 + packedSize(layout.size.width(), png::channelsOf(layout.type) * layout.depth);
}

QByteArray deflateLinesQuickest(const PngLayout &layout, const PngLineSource &lines)
{
    std::vector<uchar> line(filteredLineSize(layout), png::None);
    std::vector<uchar> tables(ISAL_DEF_LVL1_DEFAULT);
    std::vector<uchar> piece(1 << 16);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_init(stream.get());
    stream->gzip_flag = IGZIP_ZLIB;
    stream->level = 1;
    stream->level_buf = tables.data();
    stream->level_buf_size = static_cast<quint32>(tables.size());
    QByteArray packed;
    for (int y = 0; y < layout.size.height(); ++y) {
        lines(y, line.data() + 1);
        stream->next_in = line.data();
        stream->avail_in = static_cast<quint32>(line.size());
        stream->end_of_stream = y + 1 == layout.size.height() ? 1 : 0;
        do {
            stream->next_out = piece.data();
            stream->avail_out = static_cast<quint32>(piece.size());
            // It fails only on settings that it does not know.
            isal_deflate(stream.get());
            packed.append(QByteArrayView(piece.data(), stream->next_out));
        } while (stream->end_of_stream != 0 ? stream->internal_state.state != ZSTATE_END : stream->avail_in > 0);
    }
    return packed;
}

QByteArray deflateLines(const PngLayout &layout, int compression, const PngLineSource &lines)
{
    const qint64 stride = filteredLineSize(layout);
    QByteArray raw(stride * layout.size.height(), Qt::Uninitialized);
    for (int y = 0; y < layout.size.height(); ++y) {
        auto *line = reinterpret_cast<uchar *>(raw.data()) + y * stride;
        line[0] = png::None;
        lines(y, line + 1);
    }
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor *)> compressor(
        libdeflate_alloc_compressor(compression), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    QByteArray packed(static_cast<qsizetype>(libdeflate_zlib_compress_bound(compressor.get(), raw.size())),
                      Qt::Uninitialized);
    packed.resize(static_cast<qsizetype>(
        libdeflate_zlib_compress(compressor.get(), raw.constData(), raw.size(), packed.data(), packed.size())));
    return packed;
}

QByteArray assemblePng(const PngLayout &layout, const QByteArray &packed)
{
    QByteArray header;
    appendBigEndian(header, layout.size.width());
    appendBigEndian(header, layout.size.height());
    header.append(static_cast<char>(layout.depth)).append(static_cast<char>(layout.type)).append(3, '\0');

    QByteArray out = png::signature.toByteArray();
    appendPngChunk(out, "IHDR", header);
    if (!layout.palette.isEmpty())
        appendPngChunk(out, "PLTE", layout.palette);
    if (!layout.transparency.isEmpty())
        appendPngChunk(out, "tRNS", layout.transparency);
    constexpr qsizetype largestChunk = qsizetype{1} << 30;
    for (qsizetype at = 0; at < packed.size(); at += largestChunk)
        appendPngChunk(out, "IDAT", QByteArrayView(packed).sliced(at, std::min(largestChunk, packed.size() - at)));
    appendPngChunk(out, "IEND", {});
    return out;
}

/// As grey without alpha, if the palette is still the ramp that reading such a file gives.
std::optional<PngLayout> greyRampLayout(const ImageInfo &info)
{
    const int depth = std::min(info.bitDepth, 8);
    if (!info.grey || !std::has_single_bit(static_cast<uint>(depth)) || info.palette.size() != size_t{1} << depth)
        return {};
    PngLayout layout{info.size, png::Grey, info.bitDepth};
    for (uint sample = 0; sample < info.palette.size(); ++sample) {
        const int level = toByte(sample, depth);
        if (info.palette[sample] == qRgba(level, level, level, 0) && layout.transparency.isEmpty() &&
            info.bitDepth <= 8)
            layout.transparency.append('\0').append(static_cast<char>(sample));
        else if (info.palette[sample] != qRgb(level, level, level))
            return {};
    }
    return layout;
}

PngLayout paletteLayout(const Source &source)
{
    PngLayout layout{source.info.size, png::Indexed, source.indexDepth()};
    for (const QRgb color : source.info.palette) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
            layout.palette.append(static_cast<char>(channel));
        layout.transparency.append(static_cast<char>(qAlpha(color)));
    }
    while (layout.transparency.endsWith('\xff'))
        layout.transparency.chop(1);
    return layout;
}

QByteArray writeIndexedPng(Source &source)
{
    const PngLayout layout = greyRampLayout(source.info).value_or(paletteLayout(source));
    const auto lines = [&](int y, uchar *line) {
        if (layout.depth <= 8) {
            packBits(source.row(y), layout.depth, line);
            return;
        }
        for (const Sample sample : source.row(y))
            line = std::fill_n(line, 2, static_cast<uchar>(sample));
    };
    return assemblePng(layout, deflateLines(layout, documentCompression, lines));
}

QByteArray writeDirectPng(Source &source)
{
    const bool alpha = source.alpha && !source.colorKey;
    const int sampleBytes = source.info.bitDepth == 16 ? 2 : 1;
    // Plain grey would be read back as indices.
    const bool grey = source.grey && (alpha || (source.colorKey && sampleBytes == 2));
    PngLayout layout{source.info.size, alpha ? png::Rgba : png::Rgb, 8 * sampleBytes};
    if (grey)
        layout.type = alpha ? png::GreyAlpha : png::Grey;
    if (source.colorKey) {
        const QRgb key = *source.info.colorKey;
        for (const int channel : {qRed(key), qGreen(key), qBlue(key)})
            layout.transparency.append(static_cast<char>(sampleBytes == 2 ? channel : 0))
                .append(static_cast<char>(channel));
        layout.transparency.truncate(2 * png::channelsOf(layout.type));
    }
    const auto lines = [&](int y, uchar *line) { storeChannels(source.row(y), grey, alpha, sampleBytes, line); };
    return assemblePng(layout, deflateLines(layout, documentCompression, lines));
}

} // namespace

Result<QByteArray> writePng(Source &source)
{
    return source.info.isIndexed() ? writeIndexedPng(source) : writeDirectPng(source);
}

QByteArray writePicturePng(const QImage &picture, PngEffort effort)
{
    const QImage straight = picture.format() == QImage::Format_RGBA8888 || picture.format() == QImage::Format_ARGB32
                                ? picture
                                : picture.convertToFormat(QImage::Format_ARGB32);
    const int width = straight.width();
    const auto lines = [&](int y, uchar *line) {
        if (straight.format() == QImage::Format_RGBA8888) {
            std::copy_n(straight.constScanLine(y), 4 * width, line);
            return;
        }
        for (const QRgb color : std::span(reinterpret_cast<const QRgb *>(straight.constScanLine(y)), width)) {
            // Swaps red and blue with masks, which compilers turn into vector code.
            qToLittleEndian((color & 0xFF00FF00) | (color >> 16 & 0xFF) | (color & 0xFF) << 16, line);
            line += 4;
        }
    };
    const PngLayout layout{straight.size()};
    return assemblePng(layout, effort == PngEffort::Quickest ? deflateLinesQuickest(layout, lines)
                                                             : deflateLines(layout, pictureCompression, lines));
}

} // namespace tw::codecs
