#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"
#include "core/image/codecs/png_format.h"
#include "core/image/codecs/png_scanlines.h"

#include <isa-l/crc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace tw::codecs {
namespace {

struct Adam7Pass {
    int x, y, stepX, stepY;

    [[nodiscard]] int columns(int width) const { return (width - x + stepX - 1) / stepX; }
    [[nodiscard]] int rows(int height) const { return (height - y + stepY - 1) / stepY; }
};

constexpr std::array<Adam7Pass, 7> adam7{
    {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}};

bool isValidPngType(int type, int depth)
{
    const bool packed = depth == 1 || depth == 2 || depth == 4;
    if (type == png::Grey || type == png::Indexed)
        return packed || depth == 8 || (depth == 16 && type == png::Grey);
    return (type == png::Rgb || type == png::GreyAlpha || type == png::Rgba) && (depth == 8 || depth == 16);
}

/// Those that stay true whatever is painted. The export mark does not: a picture that was edited is the user's work.
bool isKeptChunk(std::string_view name, Bytes data)
{
    constexpr std::array kept{"tEXt", "zTXt", "iTXt", "pHYs", "iCCP", "sRGB", "gAMA", "cHRM", "cICP"};
    return std::ranges::find(kept, name) != kept.end() && QByteArrayView(data) != png::exportMark;
}

/// Ours, for speed. Finding a board of 4096x4096 may take 0.4 of the time in which Pillow decodes it; libspng takes
/// 0.67 to decode it alone, and with this the whole command takes 0.24. Qt also changes samples of 1 and 16 bits.
class PngDecoder : public Decoder {
public:
    using Decoder::Decoder;

    Status open() override
    {
        TW_TRY(readChunks());
        if (m_data.empty() || (m_type == png::Indexed && m_info.palette.empty()))
            return damaged(Tr::tr("a required chunk is missing"));
        applyTransparency();
        m_lines.emplace(std::move(m_data), static_cast<int>(lineBytes(1)));
        m_lines->startPass(lineBytes(width()));
        return {};
    }

private:
    [[nodiscard]] qint64 lineBytes(int pixels) const
    {
        return packedSize(pixels, png::channelsOf(m_type) * m_info.bitDepth);
    }

    Status readChunks()
    {
        for (qint64 at = png::signature.size();;) {
            if (!holds(at, 12))
                return truncated();
            const uchar *chunk = bytes().data() + at;
            const qint64 size = qFromBigEndian<quint32>(chunk);
            if (!holds(at, size + 12))
                return truncated();
            if (crc32_gzip_refl(0, chunk + 4, size + 4) != qFromBigEndian<quint32>(chunk + 8 + size))
                return damaged(Tr::tr("a checksum is wrong"));
            const std::string_view name(reinterpret_cast<const char *>(chunk + 4), 4);
            if ((name == "IHDR") != (at == png::signature.size()))
                return name == "CgBI" ? unsupported() : damagedHeader();
            if (name == "IEND")
                return {};
            TW_TRY(readChunk(name, Bytes(chunk + 8, size)));
            at += size + 12;
        }
    }

    Status readChunk(std::string_view name, Bytes data)
    {
        if (name == "IHDR")
            return readHeader(data);
        if (name == "PLTE")
            return readPalette(data);
        if (name == "IDAT")
            m_data.push_back(data);
        else if (name == "tRNS")
            m_transparency = data;
        else if (name == "acTL")
            m_info.animated = data.size() >= 4 && qFromBigEndian<quint32>(data.data()) > 1;
        else if (isKeptChunk(name, data))
            m_info.extraChunks.append({QByteArrayView(name).toByteArray(), QByteArrayView(data).toByteArray()});
        else if (name[0] < 'a') // A capital marks a chunk that a reader must understand.
            return unsupported();
        return {};
    }

    Status readHeader(Bytes data)
    {
        if (data.size() != 13 || !isValidPngType(data[9], data[8]) || data[10] != 0 || data[11] != 0 || data[12] > 1)
            return damagedHeader();
        m_info.bitDepth = data[8];
        m_type = static_cast<png::ColorType>(data[9]);
        m_interlaced = data[12] == 1;
        m_info.grey = m_type == png::Grey || m_type == png::GreyAlpha;
        return setSize(qFromBigEndian<quint32>(data.data()), qFromBigEndian<quint32>(data.data() + 4));
    }

    Status readPalette(Bytes data)
    {
        if (m_type != png::Indexed)
            return {};
        if (data.size() % 3 != 0 || data.size() > 768 || !m_info.palette.empty())
            return damagedHeader();
        for (size_t at = 0; at < data.size(); at += 3)
            m_info.palette.push_back(qRgb(data[at], data[at + 1], data[at + 2]));
        return {};
    }

    void applyTransparency()
    {
        std::vector<QRgb> &palette = m_info.palette;
        const bool keyed =
            (m_type == png::Grey || m_type == png::Rgb) && std::ssize(m_transparency) == 2 * png::channelsOf(m_type);
        if (m_type == png::Indexed) {
            for (size_t i = 0; i < std::min(palette.size(), m_transparency.size()); ++i)
                palette[i] = (palette[i] & RGB_MASK) | (QRgb{m_transparency[i]} << 24);
        } else if (m_type == png::Grey) {
            palette = greyRamp(m_info.bitDepth, keyed ? qFromBigEndian<quint16>(m_transparency.data()) : -1);
        } else if (keyed) {
            const size_t kept = m_info.bitDepth == 16 ? 0 : 1;
            m_info.colorKey = qRgb(m_transparency[kept], m_transparency[kept + 2], m_transparency[kept + 4]);
        }
        m_info.hasAlpha =
            m_type == png::GreyAlpha || m_type == png::Rgba || m_info.colorKey || hasTransparency(palette);
    }

    Status readRow(int y, std::span<Sample> row) override
    {
        if (m_interlaced) {
            if (y == 0)
                TW_TRY(readPasses());
            gatherPasses(y, row);
            return {};
        }
        const uchar *line = m_lines->next();
        if (!line || (y == height() - 1 && !m_lines->finish()))
            return damagedPixels();
        if (!m_lines->repeats())
            convert(line, row);
        return {};
    }

    Status readPasses()
    {
        for (size_t i = 0; i < adam7.size(); ++i) {
            const qint64 size = lineBytes(adam7[i].columns(width()));
            const int rows = size > 0 ? adam7[i].rows(height()) : 0;
            m_lines->startPass(size);
            m_passes[i].reserve(size * rows + 1);
            for (int y = 0; y < rows; ++y) {
                const uchar *line = m_lines->next();
                if (!line)
                    return damagedPixels();
                m_passes[i].insert(m_passes[i].end(), line, line + size);
            }
            m_passes[i].push_back(0); // convert() reads a byte past an RGB line.
        }
        return m_lines->finish() ? Status() : damagedPixels();
    }

    void gatherPasses(int y, std::span<Sample> row) const
    {
        std::vector<Sample> part;
        for (size_t i = 0; i < adam7.size(); ++i) {
            const Adam7Pass &pass = adam7[i];
            if (y % pass.stepY != pass.y)
                continue;
            part.resize(pass.columns(width()));
            convert(m_passes[i].data() + y / pass.stepY * lineBytes(pass.columns(width())), part);
            for (size_t x = 0; x < part.size(); ++x)
                row[pass.x + x * pass.stepX] = part[x];
        }
    }

    void convert(const uchar *line, std::span<Sample> row) const
    {
        if (m_info.bitDepth == 16 || m_type == png::GreyAlpha) {
            convertAnyChannels(line, row);
        } else if (m_info.isIndexed()) {
            unpackBits(line, m_info.bitDepth, row);
        } else if (m_type == png::Rgba) {
            for (size_t x = 0; x < row.size(); ++x)
                row[x] = std::rotr(qFromBigEndian<quint32>(line + 4 * x), 8);
        } else {
            for (size_t x = 0; x < row.size(); ++x)
                row[x] = qFromBigEndian<quint32>(line + 3 * x) >> 8 | ~RGB_MASK;
            if (m_info.colorKey)
                std::ranges::replace(row, *m_info.colorKey, *m_info.colorKey & RGB_MASK);
        }
    }

    void convertAnyChannels(const uchar *pixel, std::span<Sample> row) const
    {
        const int sampleBytes = m_info.bitDepth / 8;
        const int pixelBytes = sampleBytes * png::channelsOf(m_type);
        const int step = m_info.grey ? 0 : sampleBytes;
        const bool hasChannel = m_type == png::GreyAlpha || m_type == png::Rgba;
        for (Sample &sample : row) {
            const bool keyed = m_info.colorKey && std::memcmp(pixel, m_transparency.data(), pixelBytes) == 0;
            const int alpha = hasChannel ? pixel[pixelBytes - sampleBytes] : keyed ? 0 : 255;
            sample = m_info.isIndexed() ? qFromBigEndian<quint16>(pixel)
                                        : qRgba(pixel[0], pixel[step], pixel[2 * step], alpha);
            pixel += pixelBytes;
        }
    }

    png::ColorType m_type = png::Grey;
    bool m_interlaced = false;
    Bytes m_transparency;
    std::vector<Bytes> m_data;
    std::optional<PngScanlines> m_lines;
    std::array<std::vector<uchar>, adam7.size()> m_passes;
};

} // namespace

std::unique_ptr<Decoder> pngDecoder(const QByteArray &bytes, const QString &file)
{
    return bytes.startsWith(png::signature) ? std::make_unique<PngDecoder>(bytes, file) : nullptr;
}

} // namespace tw::codecs
