#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"
#include "core/image/codecs/qt_decoder.h"
#include "core/image/codecs/tiff_tags.h"

#include <QBuffer>
#include <QImageWriter>
#include <QTransform>

#include <algorithm>
#include <bit>

namespace tw::codecs {
namespace {

enum TiffPhotometric { TiffWhiteIsZero, TiffBlackIsZero, TiffRgb, TiffPalette, TiffInks = 5 };
enum TiffAlpha { TiffNoAlpha, TiffAssociated, TiffStraight };

/// Qt decodes it. Where Qt would change the stored samples, it is given a copy whose tags make it leave them alone.
class TiffDecoder : public QtDecoder {
public:
    TiffDecoder(const QByteArray &bytes, const QString &file) : QtDecoder(bytes, file, ImageFormat::Tiff), m_tags(bytes)
    {
    }

    Status open() override
    {
        if (!m_tags.isWhole())
            return truncated();
        TW_TRY(setSize(m_tags.value(TiffTags::Width), m_tags.value(TiffTags::Height)));
        m_stored = m_info.size;
        m_orientation = m_tags.value(TiffTags::Orientation, 1);
        if (isTurned())
            m_info.size.transpose();
        // Some programs add a thumbnail, which is no page.
        m_info.animated = m_tags.hasNextPage() && TiffTags(content(), 1).value(TiffTags::SubfileType) % 2 == 0;
        const qint64 compression = m_tags.value(TiffTags::Compression, 1);
        m_info.packed = compression != 1;
        m_info.lossy = compression == 6 || compression == 7;
        const qint64 depth = m_tags.value(TiffTags::BitsPerSample, 1);
        const qint64 photometric = m_tags.value(TiffTags::Photometric);
        m_info.grey = photometric <= TiffBlackIsZero;
        m_info.hasAlpha = m_tags.value(TiffTags::ExtraSamples) != TiffNoAlpha;
        if (depth > 16 || !std::has_single_bit<quint64>(depth) || m_tags.value(TiffTags::SampleFormat, 1) != 1 ||
            (depth == 16 && photometric == TiffPalette))
            return unsupported();
        m_info.bitDepth = static_cast<int>(depth);
        if (photometric == TiffBlackIsZero && depth == 16 && m_tags.value(TiffTags::SamplesPerPixel, 1) == 1)
            m_info.palette = greyRamp(16);
        return photometric == TiffPalette ? readPalette() : Status();
    }

private:
    [[nodiscard]] bool isTurned() const { return m_orientation >= 5 && m_orientation <= 8; }

    /// Qt drops indices of less than 8 bits, so all are read as grey.
    Status readPalette()
    {
        const int count = 1 << m_info.bitDepth;
        if (m_tags.count(TiffTags::ColorMap) < 3 * count)
            return damagedHeader();
        const auto level = [this](int at) {
            return static_cast<int>(m_tags.value(TiffTags::ColorMap, 0, at) >> 8 & 255);
        };
        for (int index = 0; index < count; ++index)
            m_colors.push_back(qRgb(level(index), level(count + index), level(2 * count + index)));
        if (!m_info.hasAlpha)
            m_info.palette = m_colors;
        m_tags.set(TiffTags::Photometric, TiffBlackIsZero);
        return {};
    }

    Result<QImage> picture() override
    {
        // Qt premultiplies straight alpha, which changes the colours, unless it is told that this was done already.
        const bool associated = m_tags.value(TiffTags::ExtraSamples) == TiffAssociated;
        m_tags.set(TiffTags::ExtraSamples, TiffAssociated);
        m_tags.set(TiffTags::Orientation, 1);
        const bool rgb = m_tags.value(TiffTags::Photometric) == TiffRgb;
        const bool inks = m_tags.value(TiffTags::Photometric) == TiffInks && !m_info.lossy;
        const bool byChannel = rgb ? m_info.bitDepth == 16 && m_tags.value(TiffTags::Planar) == 2
                                   : inks || m_tags.value(TiffTags::SamplesPerPixel) == 2;
        Result<QImage> decoded = byChannel ? decodeChannels(inks ? 4 : rgb ? 3 : 1) : decodeStored(m_tags, 1);
        TW_TRY(decoded);
        if (!associated && decoded->format() == QImage::Format_ARGB32_Premultiplied)
            decoded->reinterpretAsFormat(QImage::Format_ARGB32);
        if (!associated && decoded->format() == QImage::Format_RGBA64_Premultiplied)
            decoded->reinterpretAsFormat(QImage::Format_RGBA64);
        if (!m_colors.empty())
            decoded->convertTo(QImage::Format_ARGB32);
        if (isTurned())
            decoded = decoded->transformed(QTransform().rotate(90));
        const auto isAny = [this](int a, int b, int c, int d) {
            return QList<qint64>{a, b, c, d}.contains(m_orientation);
        };
        return std::move(*decoded).mirrored(isAny(2, 3, 5, 8), isAny(3, 4, 7, 8));
    }

    /// With `spread` pixels for each one stored. Qt refuses an image that is smaller than its one tile.
    Result<QImage> decodeStored(TiffTags tags, int spread)
    {
        const qint64 columns = std::max<qint64>(m_stored.width(), tags.value(TiffTags::TileWidth));
        const qint64 rows = std::max<qint64>(m_stored.height(), tags.value(TiffTags::TileHeight));
        TW_TRY(limits::checkImageSize(columns, rows, file()));
        tags.set(TiffTags::Width, columns * spread);
        tags.set(TiffTags::Height, rows);
        tags.set(TiffTags::TileWidth, tags.value(TiffTags::TileWidth) * spread);
        const QRect wanted(0, 0, m_stored.width() * spread, m_stored.height());
        return decode(tags.bytes(), QSize(static_cast<int>(columns) * spread, static_cast<int>(rows)))
            .map([&](const QImage &padded) { return padded.rect() == wanted ? padded : padded.copy(wanted); });
    }

    /// Qt drops the alpha of grey and of CMYK, and garbles 16-bit channels that are stored one after another. It reads
    /// them as grey.
    Result<QImage> decodeChannels(int colors)
    {
        QImage merged(m_stored, QImage::Format_RGBA64_Premultiplied);
        merged.fill(Qt::black);
        const qint64 samples = m_tags.value(TiffTags::SamplesPerPixel);
        if (samples < colors + (m_info.hasAlpha ? 1 : 0) || samples > 8)
            return unsupported();
        const bool planar = m_tags.value(TiffTags::Planar) == 2;
        for (int channel = 0; channel < colors + (m_info.hasAlpha ? 1 : 0); ++channel) {
            TiffTags grey = m_tags;
            for (const auto tag : {TiffTags::Photometric, TiffTags::SamplesPerPixel, TiffTags::Predictor})
                grey.set(tag, 1);
            for (const auto list :
                 {TiffTags::StripOffsets, TiffTags::StripByteCounts, TiffTags::TileOffsets, TiffTags::TileByteCounts}) {
                for (qint64 i = 0, blocks = planar ? grey.count(list) / samples : 0; i < blocks; ++i)
                    grey.set(list, m_tags.value(list, 0, channel * blocks + i), i);
            }
            Result<QImage> values = decodeStored(grey, planar ? 1 : static_cast<int>(samples));
            TW_TRY(values);
            values->convertTo(m_info.bitDepth == 16 ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8);
            if (merged.isNull() || values->isNull())
                return fail(file(), Tr::tr("there is not enough memory"));
            mergeChannel(*values, channel, colors, merged);
        }
        return merged;
    }

    void mergeChannel(const QImage &values, int channel, int colors, QImage &merged) const
    {
        const bool differences = m_info.packed && m_tags.value(TiffTags::Predictor) == 2;
        const qint64 run = differences ? std::max<qint64>(1, m_tags.value(TiffTags::TileWidth, m_stored.width())) : 1;
        const bool isInk = channel < colors && (colors == 4 || m_tags.value(TiffTags::Photometric) == TiffWhiteIsZero);
        const int spread = values.width() / merged.width();
        for (int y = 0; y < merged.height(); ++y) {
            const uchar *line = values.constScanLine(y);
            auto *out = reinterpret_cast<quint16 *>(merged.scanLine(y));
            for (int x = 0, sum = 0; x < merged.width(); ++x, out += 4) {
                const int at = spread == 1 ? x : spread * x + channel;
                const int value = values.depth() == 8 ? line[at] << 8 : reinterpret_cast<const quint16 *>(line)[at];
                sum = (x % run == 0 ? value : sum + value) & 0xffff;
                const int level = isInk ? sum ^ 0xffff : sum;
                const auto darkened = [level](int paper) { return ((paper >> 8) * (level >> 8) + 127) / 255 * 257; };
                if (channel == 3 && isInk)
                    std::transform(out, out + 3, out, darkened);
                else
                    std::fill(out + (channel == colors ? 3 : channel), out + (channel == colors ? 4 : 3), level);
            }
        }
    }

    Status readRow(int y, std::span<Sample> row) override
    {
        TW_TRY(QtDecoder::readRow(y, row));
        for (Sample &sample : m_info.isDeepGrey() ? std::span<Sample>() : row) {
            if (!m_info.hasAlpha)
                sample |= ~RGB_MASK;
            if (!m_colors.empty()) {
                const Sample index = qRed(sample) >> (8 - m_info.bitDepth);
                sample = m_info.isIndexed() ? index : m_colors[index] & (sample | RGB_MASK);
            }
        }
        return {};
    }

    TiffTags m_tags;
    QSize m_stored; ///< Before the orientation.
    qint64 m_orientation = 1;
    std::vector<QRgb> m_colors;
};

QImage::Format tiffStorage(const Source &source)
{
    if (source.info.isIndexed())
        return source.info.palette.size() > 256 ? QImage::Format_Grayscale16 : QImage::Format_Indexed8;
    if (source.grey && !source.alpha)
        return QImage::Format_Grayscale8;
    if (source.info.bitDepth == 16)
        return source.alpha ? QImage::Format_RGBA64 : QImage::Format_RGBX64;
    return source.alpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888;
}

} // namespace

std::unique_ptr<Decoder> tiffDecoder(const QByteArray &bytes, const QString &file)
{
    const bool isTiff = bytes.startsWith("II*") || bytes.startsWith("II+") ||
                        bytes.startsWith(QByteArrayView("MM\0*", 4)) || bytes.startsWith(QByteArrayView("MM\0+", 4));
    return isTiff ? std::make_unique<TiffDecoder>(bytes, file) : nullptr;
}

Result<QByteArray> writeTiff(Source &source)
{
    if (source.info.isIndexed() && source.alpha)
        return source.cannotHold(Tr::tr("a palette in this format cannot have transparent colours"));
    QImage stored(source.info.size, tiffStorage(source));
    if (stored.isNull())
        return fail(source.file, Tr::tr("there is not enough memory"));
    if (stored.format() == QImage::Format_Indexed8) {
        stored.setColorTable(QList<QRgb>(source.info.palette.begin(), source.info.palette.end()));
        // Qt stores no alpha here, but would drop a palette that is a plain ramp of greys.
        stored.setColor(0, stored.color(0) & RGB_MASK);
    }
    for (int y = 0; y < stored.height(); ++y) {
        if (stored.format() == QImage::Format_Grayscale16)
            std::ranges::copy(source.row(y), reinterpret_cast<quint16 *>(stored.scanLine(y)));
        else if (source.info.isIndexed())
            packBits(source.row(y), 8, stored.scanLine(y));
        else
            storeChannels(source.row(y), stored.depth() == 8, stored.depth() >= 32, stored.depth() == 64 ? 2 : 1,
                          stored.scanLine(y));
    }
    QBuffer out;
    QImageWriter writer(&out, "tiff");
    writer.setCompression(source.info.packed ? 1 : 0);
    if (!writer.write(stored))
        return source.encoderFailed();
    return out.data();
}

} // namespace tw::codecs
