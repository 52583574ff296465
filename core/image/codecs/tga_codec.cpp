#include "core/image/codecs/codecs.h"

#include <algorithm>

namespace tw::codecs {
namespace {

enum TgaKind { TgaIndexed = 1, TgaColor = 2, TgaGrey = 3 };

constexpr int tgaHeaderBytes = 18;
constexpr int tgaRleFlag = 8;
constexpr int tgaRightToLeft = 0x10;
constexpr int tgaTopDown = 0x20;
constexpr int tgaLongestPacket = 128;
constexpr QByteArrayView tgaSignature("TRUEVISION-XFILE.\0", 18);

bool isTgaColorDepth(int depth)
{
    return depth == 15 || depth == 16 || depth == 24 || depth == 32;
}

/// With whatever the spare bits hold as alpha.
QRgb tgaColor(const uchar *pixel, int depth)
{
    if (depth >= 24)
        return qRgba(pixel[2], pixel[1], pixel[0], depth == 32 ? pixel[3] : 255);
    const quint32 bits = qFromLittleEndian<quint16>(pixel);
    return qRgba(toByte(bits >> 10 & 31, 5), toByte(bits >> 5 & 31, 5), toByte(bits & 31, 5), toByte(bits >> 15, 1));
}

/// Ours, since Qt refuses RLE and palettes, and misreads a file with an ID field.
class TgaDecoder : public Decoder {
public:
    using Decoder::Decoder;

    [[nodiscard]] bool hasPlausibleHeader() const
    {
        if (!holds(0, tgaHeaderBytes) || bytes()[1] > 1 || (descriptor() & 0xc0) != 0)
            return false;
        if (kind() == TgaIndexed)
            return bytes()[1] == 1 && isTgaColorDepth(paletteDepth()) && (depth() == 8 || depth() == 16);
        return kind() == TgaGrey ? depth() == 8 || depth() == 16 : kind() == TgaColor && isTgaColorDepth(depth());
    }

    Status open() override
    {
        m_info.format = ImageFormat::Tga;
        m_info.packed = (bytes()[2] & tgaRleFlag) != 0;
        m_info.grey = kind() == TgaGrey;
        m_info.topDown = (descriptor() & tgaTopDown) != 0;
        TW_TRY(setSize(little<quint16>(12), little<quint16>(14)));
        const qint64 paletteAt = tgaHeaderBytes + bytes()[0];
        const int colors = bytes()[1] == 1 ? little<quint16>(5) : 0;
        const qint64 pixelsAt = paletteAt + colors * packedSize(1, paletteDepth());
        const qint64 size = qint64{pixelBytes()} * width() * height();
        if (!holds(pixelsAt, m_info.packed ? 0 : size))
            return truncated();
        m_pixels = bytes().subspan(pixelsAt);
        if (m_info.packed)
            TW_TRY(expandRle(size));
        if (kind() == TgaIndexed)
            return readPalette(paletteAt, colors);
        m_info.hasAlpha = pixelsHaveAlpha();
        return {};
    }

private:
    [[nodiscard]] int kind() const { return bytes()[2] & ~tgaRleFlag; }
    [[nodiscard]] int paletteDepth() const { return bytes()[7]; }
    [[nodiscard]] int depth() const { return bytes()[16]; }
    [[nodiscard]] int descriptor() const { return bytes()[17]; }
    [[nodiscard]] int alphaBits() const { return descriptor() & 15; }
    [[nodiscard]] int pixelBytes() const { return (depth() + 7) / 8; }

    Status readPalette(qint64 at, int count)
    {
        const int first = little<quint16>(3);
        if (count == 0)
            return damagedHeader();
        if (first + count > 256)
            return unsupported();
        std::vector<QRgb> colors;
        for (; std::ssize(colors) < count; at += packedSize(1, paletteDepth()))
            colors.push_back(tgaColor(&bytes()[at], paletteDepth()));
        const bool allClear = std::ranges::all_of(colors, [](QRgb color) { return qAlpha(color) == 0; });
        const bool opaque = alphaBits() == 0 && (allClear || paletteDepth() < 32);
        m_info.palette.assign(first, qRgb(0, 0, 0));
        for (const QRgb color : colors)
            m_info.palette.push_back(opaque ? color | ~RGB_MASK : color);
        m_info.hasAlpha = hasTransparency(m_info.palette);
        m_info.bitDepth = depth();
        return {};
    }

    /// Writers disagree on declaring alpha, and some leave zeros in bits that they do not use.
    [[nodiscard]] bool pixelsHaveAlpha() const
    {
        const bool oneBit = kind() == TgaColor && depth() == 16;
        if ((depth() != 16 && depth() != 32) || (oneBit && alphaBits() == 0))
            return false;
        if (!oneBit && alphaBits() > 0)
            return true;
        const size_t size = static_cast<size_t>(pixelBytes()) * width() * height();
        for (size_t at = pixelBytes() - 1; at < size; at += pixelBytes()) {
            if ((m_pixels[at] & (oneBit ? 0x80 : 0xff)) != 0)
                return true;
        }
        return false;
    }

    Status expandRle(qint64 size)
    {
        if (size > std::ssize(m_pixels) * tgaLongestPacket)
            return truncated();
        m_expanded.reserve(size);
        while (std::ssize(m_expanded) < size) {
            if (m_pixels.empty())
                return truncated();
            const bool repeats = m_pixels[0] >= tgaLongestPacket;
            const int count = m_pixels[0] % tgaLongestPacket + 1;
            const int stored = (repeats ? 1 : count) * pixelBytes();
            if (std::ssize(m_pixels) <= stored)
                return truncated();
            if (std::ssize(m_expanded) + count * pixelBytes() > size)
                return damagedPixels();
            m_expanded.resize(m_expanded.size() + count * pixelBytes());
            for (auto out = m_expanded.end() - count * pixelBytes(); out != m_expanded.end();)
                out = std::copy_n(&m_pixels[1], stored, out);
            m_pixels = m_pixels.subspan(1 + stored);
        }
        m_pixels = m_expanded;
        return {};
    }

    Status readRow(int y, std::span<Sample> row) override
    {
        const size_t stored = m_info.topDown ? y : height() - 1 - y;
        const uchar *pixel = &m_pixels[stored * width() * pixelBytes()];
        const int bits = depth();
        const QRgb opaque = m_info.hasAlpha ? 0 : ~RGB_MASK;
        for (Sample &sample : row) {
            if (m_info.isIndexed())
                sample = bits == 8 ? pixel[0] : qFromLittleEndian<quint16>(pixel);
            else if (m_info.grey)
                sample = qRgba(pixel[0], pixel[0], pixel[0], pixel[bits / 16]) | opaque;
            else
                sample = tgaColor(pixel, bits) | opaque;
            pixel += (bits + 7) / 8;
        }
        if ((descriptor() & tgaRightToLeft) != 0)
            std::ranges::reverse(row);
        return {};
    }

    Bytes m_pixels;
    std::vector<uchar> m_expanded;
};

void appendTgaPackets(QByteArray &out, std::span<const Sample> row, const QByteArray &line)
{
    const qsizetype pixelBytes = line.size() / std::ssize(row);
    const auto startsRun = [&](qsizetype x) { return x + 1 < std::ssize(row) && row[x] == row[x + 1]; };
    for (qsizetype x = 0, count = 0; x < std::ssize(row); x += count) {
        const bool repeats = startsRun(x);
        const qsizetype most = std::min<qsizetype>(tgaLongestPacket, std::ssize(row) - x);
        count = 1;
        while (count < most && (repeats ? row[x + count] == row[x] : !startsRun(x + count)))
            ++count;
        out.append(static_cast<char>(count - 1 + (repeats ? tgaLongestPacket : 0)));
        out.append(line.constData() + x * pixelBytes, (repeats ? 1 : count) * pixelBytes);
    }
}

QByteArray tgaHeader(const Source &source, TgaKind kind, int pixelBytes)
{
    const std::vector<QRgb> &palette = source.info.palette;
    const int entryBytes = palette.empty() ? 0 : source.alpha ? 4 : 3;
    QByteArray out =
        headerBytes(QDataStream::LittleEndian, quint8{0}, !palette.empty(),
                    quint8(kind + (source.info.packed ? tgaRleFlag : 0)), quint16{0}, quint16(palette.size()),
                    quint8(8 * entryBytes), 0, quint16(source.width()), quint16(source.height()),
                    quint8(8 * pixelBytes), quint8((source.alpha ? 8 : 0) | (source.info.topDown ? tgaTopDown : 0)));
    out.resize(tgaHeaderBytes + std::ssize(palette) * entryBytes);
    storeLittleEndian(palette, entryBytes, reinterpret_cast<uchar *>(out.data()) + tgaHeaderBytes);
    return out;
}

} // namespace

std::unique_ptr<Decoder> tgaDecoder(const QByteArray &bytes, const QString &file)
{
    auto decoder = std::make_unique<TgaDecoder>(bytes, file);
    return decoder->hasPlausibleHeader() ? std::move(decoder) : nullptr;
}

Result<QByteArray> writeTga(Source &source)
{
    if (source.width() > 0xffff || source.height() > 0xffff)
        return source.encoderFailed();
    const TgaKind kind = source.info.isIndexed() ? TgaIndexed : source.grey ? TgaGrey : TgaColor;
    const int pixelBytes = kind == TgaIndexed ? 1 : (kind == TgaGrey ? 1 : 3) + (source.alpha ? 1 : 0);
    QByteArray out = tgaHeader(source, kind, pixelBytes);
    QByteArray line(source.width() * pixelBytes, '\0');
    for (int stored = 0; stored < source.height(); ++stored) {
        const std::span<const Sample> row = source.row(source.info.topDown ? stored : source.height() - 1 - stored);
        auto *start = reinterpret_cast<uchar *>(line.data());
        if (kind == TgaGrey)
            storeChannels(row, true, source.alpha, 1, start);
        else
            storeLittleEndian(row, pixelBytes, start);
        if (source.info.packed)
            appendTgaPackets(out, row, line);
        else
            out.append(line);
    }
    return out.append(8, '\0').append(tgaSignature);
}

} // namespace tw::codecs
