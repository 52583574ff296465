#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"
#include "core/image/codecs/png_stream.h"

#include <QRect>

#include <algorithm>

namespace tw::codecs {
namespace {

PngLayout indexedPngLayout(const Source &source)
{
    const ImageInfo &info = source.info;
    if (isGreyRamp(info)) {
        PngLayout layout{info.size, png::Grey, info.bitDepth};
        if (const int key = transparentIndex(info.palette); key >= 0)
            layout.chunks.append({"tRNS", pngBytes(quint16(key))});
        return layout;
    }
    QByteArray colors;
    QByteArray alphas;
    for (const QRgb color : info.palette) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
            colors.append(static_cast<char>(channel));
        alphas.append(static_cast<char>(qAlpha(color)));
    }
    while (alphas.endsWith('\xff'))
        alphas.chop(1);
    PngLayout layout{info.size, png::Indexed, source.indexDepth(), {{"PLTE", colors}}};
    if (!alphas.isEmpty())
        layout.chunks.append({"tRNS", alphas});
    return layout;
}

PngLayout directPngLayout(const Source &source)
{
    PngLayout layout{source.info.size, png::Rgb, source.info.bitDepth == 16 ? 16 : 8};
    if (source.colorKey) {
        const QRgb key = *source.info.colorKey;
        const auto stored = [&](int value) { return quint16(layout.depth == 16 ? value * 257 : value); };
        layout.chunks.append({"tRNS", pngBytes(stored(qRed(key)), stored(qGreen(key)), stored(qBlue(key)))});
    } else if (source.alpha) {
        // Grey without alpha would be read back as indices.
        layout.type = source.grey ? png::GreyAlpha : png::Rgba;
    }
    return layout;
}

void storeLevelLine(const PngLayout &layout, std::span<const Sample> row, uchar *line)
{
    if (layout.type != png::Grey && layout.type != png::Indexed) {
        storeChannels(row, layout.type == png::GreyAlpha, layout.type != png::Rgb, layout.depth / 8, line);
    } else if (layout.depth <= 8) {
        packBits(row, layout.depth, line);
    } else {
        for (size_t x = 0; x < row.size(); ++x)
            qToBigEndian(static_cast<quint16>(row[x]), line + 2 * x);
    }
}

/// `picture` starts at row `top`.
PngLines pictureLines(const QImage &picture, int top)
{
    if (picture.format() == QImage::Format_RGBA8888)
        return [=](int y, uchar *line) { std::copy_n(picture.constScanLine(y - top), 4 * picture.width(), line); };
    return [top, straight = picture.convertToFormat(QImage::Format_ARGB32)](int y, uchar *line) {
        const auto *colors = reinterpret_cast<const QRgb *>(straight.constScanLine(y - top));
        for (const QRgb color : std::span(colors, straight.width())) {
            // Swaps red and blue with masks, which compilers turn into vector code.
            qToLittleEndian((color & 0xFF00FF00) | (color >> 16 & 0xFF) | (color & 0xFF) << 16, line);
            line += 4;
        }
    };
}

} // namespace

Result<QByteArray> writeLevelPng(Source &source)
{
    PngLayout layout = source.info.isIndexed() ? indexedPngLayout(source) : directPngLayout(source);
    QList<PngChunk> extras = source.info.extraChunks;
    // A profile is for either grey or colour.
    if (source.info.grey != (layout.type == png::Grey || layout.type == png::GreyAlpha))
        extras.removeIf([](const PngChunk &chunk) { return chunk.name == "iCCP"; });
    layout.chunks = extras + layout.chunks;
    const PngLines lines = [&](int y, uchar *line) { storeLevelLine(layout, source.row(y), line); };
    MemorySink sink;
    TW_TRY(writePngStream(sink, layout, [&](const QRect &) { return Result<PngLines>(lines); }, {.jobs = 1}));
    return sink.bytes;
}

} // namespace tw::codecs

namespace tw {

Status writePng(ByteSink &sink, QSize size, const BandSource &bands, const PngOptions &options)
{
    const auto lines = [&](const QRect &band) -> Result<codecs::PngLines> {
        const Result<QImage> drawn = bands(band);
        TW_TRY(drawn);
        if (drawn->size() != band.size())
            return fail({}, Tr::tr("there is not enough memory"));
        return codecs::pictureLines(*drawn, band.top());
    };
    return codecs::writePngStream(sink, {size}, lines, options);
}

QByteArray encodePng(const QImage &picture, const PngOptions &options)
{
    const Result<codecs::PngLines> lines = codecs::pictureLines(picture, 0);
    MemorySink sink;
    const auto bands = [&](const QRect &) -> const auto & { return lines; };
    return codecs::writePngStream(sink, {picture.size()}, bands, options) ? sink.bytes : QByteArray();
}

} // namespace tw
