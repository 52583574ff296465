#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"
#include "core/image/codecs/qt_decoder.h"

#include <algorithm>
#include <array>
#include <bit>

namespace tw::codecs {
namespace {

enum BmpCompression : quint32 { BmpPlain = 0, BmpMasks = 3, BmpAlphaMasks = 6 };

constexpr int bmpFileHeader = 14;
constexpr int bmpCoreHeader = 12;
constexpr int bmpInfoHeader = 40;
constexpr int bmpV4Header = 108;

/// Red, green, blue and alpha.
using BmpMaskSet = std::array<quint32, 4>;
constexpr BmpMaskSet bmpMasks16{0x7c00, 0x03e0, 0x001f, 0};
constexpr BmpMaskSet bmpMasks32{0xff0000, 0xff00, 0xff, 0xff000000};

qint64 bmpStride(int width, int depth)
{
    return (packedSize(width, depth) + 3) / 4 * 4;
}

int maskedChannel(quint32 pixel, quint32 mask, int missing)
{
    if (mask == 0)
        return missing;
    const int shift = std::countr_zero(mask);
    return toByte((pixel & mask) >> shift, static_cast<int>(std::bit_width(mask >> shift)));
}

/// Qt decodes all but 16 and 32 bits a pixel. There it drops the alpha that many programs store without a mask, and
/// widens five bits to other colours than users have in their legends.
class BmpDecoder : public QtDecoder {
public:
    BmpDecoder(const QByteArray &bytes, const QString &file) : QtDecoder(bytes, file, ImageFormat::Bmp) {}

    Status open() override
    {
        m_header = holds(bmpFileHeader, 4) ? little<quint32>(bmpFileHeader) : bmpCoreHeader;
        if (m_header != bmpCoreHeader && (m_header < bmpInfoHeader || m_header > 124))
            return damagedHeader();
        if (!holds(bmpFileHeader, m_header + 2))
            return truncated();
        const bool core = m_header == bmpCoreHeader;
        m_pixels = little<quint32>(10);
        m_depth = little<quint16>(core ? 24 : 28);
        m_compression = core ? BmpPlain : little<quint32>(30);
        const qint64 rows = core ? little<quint16>(20) : little<qint32>(22);
        m_topDown = rows < 0;
        TW_TRY(setSize(core ? little<quint16>(18) : little<qint32>(18), std::abs(rows)));
        if (m_depth > 32 || m_depth == 2)
            return unsupported();
        // Some writers leave out the last row's padding.
        m_padding = bmpStride(width(), m_depth) - packedSize(width(), m_depth);
        if ((m_compression == BmpPlain || isMasked()) &&
            !holds(m_pixels, bmpStride(width(), m_depth) * height() - m_padding))
            return truncated();
        return isMasked() ? readMasks() : decodeWithQt();
    }

private:
    [[nodiscard]] bool isMasked() const { return m_depth == 16 || m_depth == 32; }

    Status decodeWithQt()
    {
        Result<QImage> decoded =
            decode(m_compression == BmpPlain ? content() + QByteArray(m_padding, '\0') : content(), m_info.size);
        TW_TRY(decoded);
        m_decoded = std::move(*decoded);
        if (m_depth > 8)
            return {};
        // Qt exchanges the two indices of a 1-bit image if the first is the darker.
        const qint64 paletteAt = bmpFileHeader + m_header;
        if (m_depth == 1 && holds(paletteAt, 4) && m_decoded.colorCount() == 2 &&
            m_decoded.color(0) != (little<quint32>(paletteAt) | ~RGB_MASK)) {
            m_decoded.invertPixels();
            m_decoded.setColorTable({m_decoded.color(1), m_decoded.color(0)});
        }
        const QList<QRgb> colors = m_decoded.colorTable();
        m_info.palette.assign(colors.begin(), colors.end());
        m_info.bitDepth = m_depth;
        m_decoded.convertTo(QImage::Format_Indexed8);
        return m_info.isIndexed() ? Status() : damagedHeader();
    }

    Result<QImage> picture() override { return std::move(m_decoded); }

    Status readMasks()
    {
        constexpr qint64 start = bmpFileHeader + bmpInfoHeader;
        const int count = m_header >= bmpInfoHeader + 16 || m_compression == BmpAlphaMasks ? 4 : 3;
        if (m_compression == BmpPlain) {
            m_masks = m_depth == 16 ? bmpMasks16 : bmpMasks32;
            // The fourth byte is alpha to some writers and a zero filler to others.
            if (m_depth == 32 && !usesFourthByte())
                m_masks[3] = 0;
        } else if ((m_compression == BmpMasks || m_compression == BmpAlphaMasks) && holds(start, 4 * count)) {
            for (int i = 0; i < count; ++i)
                m_masks[i] = little<quint32>(start + 4 * i);
        } else {
            return unsupported();
        }
        m_info.hasAlpha = m_masks[3] != 0;
        return {};
    }

    [[nodiscard]] bool usesFourthByte() const
    {
        const Bytes pixels = bytes().subspan(m_pixels, size_t{4} * width() * height());
        for (size_t at = 3; at < pixels.size(); at += 4) {
            if (pixels[at] != 0)
                return true;
        }
        return false;
    }

    Status readRow(int y, std::span<Sample> row) override
    {
        if (!isMasked())
            return QtDecoder::readRow(y, row);
        const uchar *at = &bytes()[m_pixels + (m_topDown ? y : height() - 1 - y) * bmpStride(width(), m_depth)];
        for (Sample &sample : row) {
            const quint32 pixel = m_depth == 16 ? qFromLittleEndian<quint16>(at) : qFromLittleEndian<quint32>(at);
            sample = qRgba(maskedChannel(pixel, m_masks[0], 0), maskedChannel(pixel, m_masks[1], 0),
                           maskedChannel(pixel, m_masks[2], 0), maskedChannel(pixel, m_masks[3], 255));
            at += m_depth / 8;
        }
        return {};
    }

    qint64 m_header = 0;
    qint64 m_pixels = 0;
    qint64 m_padding = 0;
    int m_depth = 0;
    quint32 m_compression = BmpPlain;
    bool m_topDown = false;
    BmpMaskSet m_masks{};
    QImage m_decoded;
};

QByteArray bmpHeaders(const Source &source, int depth)
{
    const auto colors = static_cast<int>(source.info.palette.size());
    const int header = depth == 32 ? bmpV4Header : bmpInfoHeader;
    const int pixelsAt = bmpFileHeader + header + 4 * colors;
    const auto pixelBytes = static_cast<int>(bmpStride(source.width(), depth) * source.height());
    constexpr int pixelsPerMetre = 2835;
    constexpr int srgb = 0x73524742;
    const auto [red, green, blue, alpha] = bmpMasks32;
    QByteArray out = headerBytes(QDataStream::LittleEndian, pixelsAt + pixelBytes, 0, pixelsAt, header, source.width(),
                                 source.height(), qint16{1}, qint16(depth), quint32{depth == 32 ? BmpMasks : BmpPlain},
                                 pixelBytes, pixelsPerMetre, pixelsPerMetre, colors, 0, red, green, blue, alpha, srgb);
    out = out.prepend("BM").leftJustified(bmpFileHeader + header, '\0', true);
    for (const QRgb color : source.info.palette)
        out.append(headerBytes(QDataStream::LittleEndian, color & RGB_MASK));
    return out;
}

} // namespace

std::unique_ptr<Decoder> bmpDecoder(const QByteArray &bytes, const QString &file)
{
    return bytes.startsWith("BM") ? std::make_unique<BmpDecoder>(bytes, file) : nullptr;
}

/// Ours, since Qt writes no alpha and changes the depth of a small palette.
Result<QByteArray> writeBmp(Source &source)
{
    const bool indexed = source.info.isIndexed();
    if (indexed && source.alpha)
        return source.cannotHold(Tr::tr("a palette in this format cannot have transparent colours"));
    // Few programs read two bits a pixel.
    const int indexDepth = source.indexDepth() == 2 ? 4 : source.indexDepth();
    const int depth = indexed ? indexDepth : source.alpha ? 32 : 24;
    QByteArray out = bmpHeaders(source, depth);
    QByteArray line(bmpStride(source.width(), depth), '\0');
    for (int y = source.height() - 1; y >= 0; --y) {
        auto *start = reinterpret_cast<uchar *>(line.data());
        if (indexed)
            packBits(source.row(y), depth, start);
        else
            storeLittleEndian(source.row(y), depth / 8, start);
        out.append(line);
    }
    return out;
}

} // namespace tw::codecs
