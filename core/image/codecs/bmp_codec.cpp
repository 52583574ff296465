#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"

#include <algorithm>
#include <array>
#include <bit>

namespace tw::codecs {
namespace {

enum BmpCompression : quint32 { BmpPlain = 0, BmpRle8 = 1, BmpRle4 = 2, BmpMasks = 3, BmpAlphaMasks = 6 };

constexpr int bmpFileHeader = 14;
constexpr int bmpCoreHeader = 12;
constexpr int bmpInfoHeader = 40;
constexpr int bmpOs2Header = 64;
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

class BmpDecoder : public Decoder {
public:
    using Decoder::Decoder;

    Status open() override
    {
        m_info.format = ImageFormat::Bmp;
        TW_TRY(readHeader());
        TW_TRY(m_depth <= 8 ? readPalette() : readMasks());
        if (isRle())
            return expandRle();
        // Some writers leave out the last row's padding.
        if (!holds(m_pixels, bmpStride(width(), m_depth) * (height() - 1) + packedSize(width(), m_depth)))
            return truncated();
        // Without masks the fourth byte is alpha to some writers and a zero filler to others.
        if (m_depth == 32 && m_compression == BmpPlain && !usesFourthByte())
            m_masks[3] = 0;
        m_info.hasAlpha = m_masks[3] != 0;
        return {};
    }

private:
    [[nodiscard]] bool isRle() const { return m_compression == BmpRle8 || m_compression == BmpRle4; }

    Status readHeader()
    {
        m_header = holds(bmpFileHeader, 4) ? little<quint32>(bmpFileHeader) : bmpCoreHeader;
        if (m_header != bmpCoreHeader && (m_header < bmpInfoHeader || m_header > 124))
            return damagedHeader();
        if (!holds(bmpFileHeader, m_header))
            return truncated();
        const bool core = m_header == bmpCoreHeader;
        m_pixels = little<quint32>(10);
        m_depth = little<quint16>(core ? 24 : 28);
        m_compression = core ? BmpPlain : little<quint32>(30);
        const qint64 rows = core ? little<quint16>(20) : little<qint32>(22);
        m_topDown = rows < 0;
        TW_TRY(setSize(core ? little<quint16>(18) : little<qint32>(18), std::abs(rows)));
        if (m_pixels < bmpFileHeader + m_header)
            return damagedHeader();
        return isKnownLayout() ? Status() : unsupported();
    }

    [[nodiscard]] bool isKnownLayout() const
    {
        if (m_compression == BmpPlain)
            return m_depth == 24 || (m_depth <= 32 && std::has_single_bit(static_cast<uint>(m_depth)));
        if (isRle())
            return m_depth == (m_compression == BmpRle8 ? 8 : 4);
        return (m_compression == BmpMasks || m_compression == BmpAlphaMasks) && (m_depth == 16 || m_depth == 32) &&
               m_header != bmpOs2Header;
    }

    Status readPalette()
    {
        const qint64 start = bmpFileHeader + m_header;
        const int entryBytes = m_header == bmpCoreHeader ? 3 : 4;
        const qint64 declared = m_header == bmpCoreHeader ? 0 : little<quint32>(46);
        const qint64 count =
            std::min({declared > 0 ? declared : 256, qint64{1} << m_depth, (m_pixels - start) / entryBytes});
        if (count == 0)
            return damagedHeader();
        if (!holds(start, count * entryBytes))
            return truncated();
        for (const uchar *entry = &bytes()[start]; std::ssize(m_info.palette) < count; entry += entryBytes)
            m_info.palette.push_back(qRgb(entry[2], entry[1], entry[0]));
        m_info.bitDepth = m_depth;
        return {};
    }

    Status readMasks()
    {
        if (m_compression == BmpPlain) {
            m_masks = m_depth == 16 ? bmpMasks16 : m_depth == 32 ? bmpMasks32 : BmpMaskSet{};
            return {};
        }
        constexpr qint64 start = bmpFileHeader + bmpInfoHeader;
        const int count = m_header >= bmpInfoHeader + 16 || m_compression == BmpAlphaMasks ? 4 : 3;
        if (!holds(start, 4 * count))
            return truncated();
        for (int i = 0; i < count; ++i)
            m_masks[i] = little<quint32>(start + 4 * i);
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

    /// Keeps each stored row only as far as it is painted; the rest has index 0.
    Status expandRle()
    {
        m_rleRows.resize(height());
        QPoint pen;
        for (qint64 at = m_pixels; holds(at, 2);) {
            const int count = bytes()[at];
            const int code = bytes()[at + 1];
            at += 2;
            if (count > 0) {
                TW_TRY(paintRle(pen, count, at - 1, 0));
            } else if (code == 0) {
                pen = {0, pen.y() + 1};
            } else if (code == 1) {
                return {};
            } else {
                const qint64 size = code == 2 ? 2 : (packedSize(code, m_depth) + 1) / 2 * 2;
                if (!holds(at, size))
                    break;
                if (code == 2)
                    pen += QPoint(bytes()[at], bytes()[at + 1]);
                else
                    TW_TRY(paintRle(pen, code, at, 1));
                at += size;
            }
            if (pen.x() > width() + 255 || pen.y() > height())
                return damagedPixels();
        }
        return pen.y() == height() ? Status() : truncated();
    }

    /// `advance` is 0 to repeat the byte at `at`, and 1 to copy bytes from there.
    Status paintRle(QPoint &pen, int count, qint64 at, int advance)
    {
        if (pen.y() >= height() || pen.x() + count > bmpStride(width(), m_depth) * 8 / m_depth)
            return damagedPixels();
        std::vector<uchar> &row = m_rleRows[pen.y()];
        row.resize(pen.x());
        for (int i = 0; i < count; ++i) {
            const uchar byte = bytes()[at + advance * (i * m_depth / 8)];
            row.push_back(m_depth == 8 ? byte : i % 2 == 0 ? byte >> 4 : byte & 15);
        }
        pen.rx() += count;
        return {};
    }

    Status readRow(int y, std::span<Sample> row) override
    {
        const int stored = m_topDown ? y : height() - 1 - y;
        if (isRle()) {
            const std::vector<uchar> &painted = m_rleRows[stored];
            std::fill(std::copy_n(painted.begin(), std::min(painted.size(), row.size()), row.begin()), row.end(), 0);
            return {};
        }
        const uchar *line = &bytes()[m_pixels + stored * bmpStride(width(), m_depth)];
        if (m_depth <= 8) {
            unpackBits(line, m_depth, row);
            return {};
        }
        for (Sample &sample : row) {
            sample = m_depth == 24 ? qRgb(line[2], line[1], line[0]) : maskedColor(line);
            line += m_depth / 8;
        }
        return {};
    }

    [[nodiscard]] QRgb maskedColor(const uchar *stored) const
    {
        const quint32 pixel = m_depth == 16 ? qFromLittleEndian<quint16>(stored) : qFromLittleEndian<quint32>(stored);
        return qRgba(maskedChannel(pixel, m_masks[0], 0), maskedChannel(pixel, m_masks[1], 0),
                     maskedChannel(pixel, m_masks[2], 0), maskedChannel(pixel, m_masks[3], 255));
    }

    qint64 m_header = 0;
    qint64 m_pixels = 0;
    int m_depth = 0;
    quint32 m_compression = BmpPlain;
    bool m_topDown = false;
    BmpMaskSet m_masks{};
    std::vector<std::vector<uchar>> m_rleRows;
};

QByteArray bmpHeaders(const Source &source, int depth)
{
    const qint64 colors = std::ssize(source.info.palette);
    const int header = depth == 32 ? bmpV4Header : bmpInfoHeader;
    const qint64 pixelsAt = bmpFileHeader + header + 4 * colors;
    const qint64 pixelBytes = bmpStride(source.width(), depth) * source.height();
    QByteArray out("BM");
    for (const qint64 field : {pixelsAt + pixelBytes, qint64{0}, pixelsAt})
        appendLittle<quint32>(out, field);
    for (const int field : {header, source.width(), source.height()})
        appendLittle<quint32>(out, field);
    appendLittle<quint16>(out, 1);
    appendLittle<quint16>(out, depth);
    appendLittle<quint32>(out, depth == 32 ? BmpMasks : BmpPlain);
    constexpr qint64 pixelsPerMetre = 2835;
    for (const qint64 field : {pixelBytes, pixelsPerMetre, pixelsPerMetre, colors, qint64{0}})
        appendLittle<quint32>(out, field);
    if (depth == 32) {
        for (const quint32 mask : bmpMasks32)
            appendLittle<quint32>(out, mask);
        out.append("BGRs"); // The colour space, sRGB, backwards.
        out.append(bmpFileHeader + header - out.size(), '\0');
    }
    for (const QRgb color : source.info.palette)
        appendLittle<quint32>(out, color & RGB_MASK);
    return out;
}

} // namespace

std::unique_ptr<Decoder> bmpDecoder(const QByteArray &bytes, const QString &file)
{
    return bytes.startsWith("BM") ? std::make_unique<BmpDecoder>(bytes, file) : nullptr;
}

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
