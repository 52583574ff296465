#include "core/image/codecs/png_stream.h"

#include "core/base/batch.h"
#include "core/image/codecs/decoder.h"

#include <QRect>
#include <QThread>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <algorithm>

namespace tw::codecs {
namespace {

struct DeflatedBand {
    QByteArray packed;
    quint32 adler = 1;
    qint64 rawSize = 0;
};

Status writePngChunk(ByteSink &sink, const PngChunk &chunk)
{
    quint32 crc = 0;
    for (const QByteArray &part : {chunk.name, chunk.data})
        crc = crc32_gzip_refl(crc, reinterpret_cast<const uchar *>(part.constData()), part.size());
    TW_TRY(sink.write(pngBytes(static_cast<quint32>(chunk.data.size())).append(chunk.name)));
    TW_TRY(sink.write(chunk.data));
    return sink.write(pngBytes(crc));
}

/// The Adler-32 of what `adler` covers followed by the band (RFC 1950).
quint32 adlerWithBand(quint32 adler, const DeflatedBand &band)
{
    constexpr quint64 base = 65521;
    const quint64 carried = (adler & 0xffff) + base - 1;
    const quint64 low = (carried + (band.adler & 0xffff)) % base;
    const quint64 high = ((adler >> 16) + (band.adler >> 16) + band.rawSize % base * carried) % base;
    return static_cast<quint32>(high << 16 | low);
}

/// Ends on a whole byte, so that the next band can follow. With ISA-L, since libdeflate can do neither
/// that nor take a band in parts, and a batch of tiles takes 1.7 times as long with it.
DeflatedBand deflateBand(const PngLayout &layout, const QRect &band, const PngLines &lines)
{
    const qsizetype lineSize = 1 + packedSize(band.width(), png::channelsOf(layout.type) * layout.depth);
    // ISA-L moves its 32 KB of history with each small input, which took an eighth of the time of a batch of tiles.
    const int linesAtOnce = static_cast<int>(std::clamp<qsizetype>((256 << 10) / lineSize, 1, band.height()));
    std::vector<uchar> raw(lineSize * linesAtOnce, png::None);
    std::vector<uchar> tables(ISAL_DEF_LVL1_DEFAULT);
    std::vector<uchar> piece(1 << 16);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_init(stream.get());
    stream->level = 1; // 2 gains nothing; 3 takes over ten times as long, and makes levels larger.
    stream->level_buf = tables.data();
    stream->level_buf_size = static_cast<quint32>(tables.size());
    DeflatedBand deflated{.rawSize = lineSize * band.height()};
    // A stream with no history hashes its own address in place of its third byte (ISA-L 2.30), and so packs the same
    // lines differently from run to run. So the first byte is stored here, and given to it as history.
    deflated.packed = QByteArray("\x00\x01\x00\xFE\xFF", 5).append(static_cast<char>(raw[0]));
    isal_deflate_set_dict(stream.get(), raw.data(), 1);
    for (int top = band.top(); top <= band.bottom(); top += linesAtOnce) {
        const int count = std::min(linesAtOnce, band.bottom() + 1 - top);
        for (int line = 0; line < count; ++line)
            lines(top + line, raw.data() + line * lineSize + 1);
        deflated.adler = isal_adler32(deflated.adler, raw.data(), count * lineSize);
        const int stored = top == band.top() ? 1 : 0;
        stream->next_in = raw.data() + stored;
        stream->avail_in = static_cast<quint32>(count * lineSize - stored);
        stream->end_of_stream = top + count == layout.size.height() ? 1 : 0;
        stream->flush = top + count > band.bottom() && stream->end_of_stream == 0 ? FULL_FLUSH : NO_FLUSH;
        do {
            stream->next_out = piece.data();
            stream->avail_out = static_cast<quint32>(piece.size());
            // It fails only on settings that it does not know.
            isal_deflate(stream.get());
            deflated.packed.append(QByteArrayView(piece.data(), stream->next_out));
        } while (stream->avail_in > 0 || stream->avail_out == 0 ||
                 (stream->end_of_stream != 0 && stream->internal_state.state != ZSTATE_END));
    }
    return deflated;
}

Status writePngStart(ByteSink &sink, const PngLayout &layout, bool marked)
{
    const QByteArray header = pngBytes(layout.size.width(), layout.size.height(), quint8(layout.depth),
                                       quint8{layout.type}, quint8{0}, quint16{0});
    TW_TRY(sink.write(png::signature));
    TW_TRY(writePngChunk(sink, {"IHDR", header}));
    if (marked)
        TW_TRY(writePngChunk(sink, {"tEXt", png::exportMark.toByteArray()}));
    for (const PngChunk &chunk : layout.chunks)
        TW_TRY(writePngChunk(sink, chunk));
    return {};
}

} // namespace

Status writePngStream(ByteSink &sink, const PngLayout &layout, const PngBands &bands, const PngOptions &options)
{
    TW_TRY(writePngStart(sink, layout, options.marked));
    const QRect whole(QPoint(), layout.size);
    const int rows = options.bandHeight > 0 ? options.bandHeight : (1 << 20) / std::max(1, whole.width());
    const int count = (whole.height() + rows - 1) / rows;
    Progress unwatched;
    Progress &progress = options.progress ? *options.progress : unwatched;
    progress.addSteps(whole.height());
    quint32 adler = 1;
    // A few bands a core at a time, so that few wait to be written.
    const int wave = 4 * QThread::idealThreadCount();
    for (int first = 0; first < count; first += wave) {
        std::vector<Result<DeflatedBand>> deflated(std::min(wave, count - first));
        parallelFor(std::ssize(deflated), options.jobs, [&](qsizetype index) {
            const QRect band = whole & QRect(0, (first + static_cast<int>(index)) * rows, whole.width(), rows);
            deflated[index] = progress.check().and_then([&] { return bands(band); }).map([&](const PngLines &lines) {
                return deflateBand(layout, band, lines);
            });
            progress.advance(band.height());
        });
        for (int index = first; Result<DeflatedBand> &band : deflated) {
            TW_TRY(band);
            adler = adlerWithBand(adler, *band);
            if (index == 0)
                band->packed.prepend("\x78\x01");
            if (++index == count)
                band->packed.append(pngBytes(adler));
            TW_TRY(writePngChunk(sink, {"IDAT", band->packed}));
        }
    }
    return writePngChunk(sink, {"IEND", {}});
}

} // namespace tw::codecs
