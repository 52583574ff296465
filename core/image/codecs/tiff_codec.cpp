#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"
#include "core/image/codecs/tiff_file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

namespace tw::codecs {
namespace {

class TiffDecoder : public Decoder {
public:
    TiffDecoder(const QByteArray &bytes, const QString &file) : Decoder(bytes, file), m_tiff(bytes, TiffFile::Read) {}

    Status open() override
    {
        m_info.format = ImageFormat::Tiff;
        if (!m_tiff.handle())
            return m_tiff.ranOut() ? truncated() : damagedHeader();
        TW_TRY(setSize(m_tiff.field<quint32>(TIFFTAG_IMAGEWIDTH), m_tiff.field<quint32>(TIFFTAG_IMAGELENGTH)));
        if (m_tiff.ranOut())
            return truncated();
        m_info.animated = hasAnotherPage();
        TW_TRY(readCompression());
        TW_TRY(readChannels());
        if (m_photometric == PHOTOMETRIC_PALETTE)
            TW_TRY(readPalette());
        m_tiff.takeComplaint();
        return readBlockLayout();
    }

private:
    /// Some programs add a thumbnail, which is no page.
    bool hasAnotherPage()
    {
        if (TIFFLastDirectory(m_tiff.handle()) != 0)
            return false;
        const TiffFile other(m_tiff.bytes(), TiffFile::Read);
        return TIFFReadDirectory(other.handle()) == 0 ||
               (other.field<quint32>(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) == 0;
    }

    Status readCompression()
    {
        const auto compression = m_tiff.field<quint16>(TIFFTAG_COMPRESSION);
        m_photometric = m_tiff.field<quint16>(TIFFTAG_PHOTOMETRIC);
        m_info.packed = compression != COMPRESSION_NONE;
        m_info.lossy = compression == COMPRESSION_JPEG;
        if (m_info.lossy && m_photometric == PHOTOMETRIC_YCBCR) {
            TIFFSetField(m_tiff.handle(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
            m_photometric = PHOTOMETRIC_RGB;
        }
        return TIFFIsCODECConfigured(compression) != 0 && compression != COMPRESSION_OJPEG ? Status() : unsupported();
    }

    Status readChannels()
    {
        const int depth = m_info.bitDepth = m_tiff.field<quint16>(TIFFTAG_BITSPERSAMPLE);
        m_samples = m_tiff.field<quint16>(TIFFTAG_SAMPLESPERPIXEL);
        m_separate = m_tiff.field<quint16>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
        m_info.grey = m_photometric == PHOTOMETRIC_MINISBLACK || m_photometric == PHOTOMETRIC_MINISWHITE;
        const bool indexed = m_photometric == PHOTOMETRIC_PALETTE;
        m_colors = m_photometric == PHOTOMETRIC_RGB ? 3 : m_photometric == PHOTOMETRIC_SEPARATED ? 4 : 1;
        const bool known = m_info.grey || (indexed && depth <= 8) || m_colors > 1;
        if (!known || m_samples < m_colors || m_samples > 8 || depth > 16 || !std::has_single_bit<uint>(depth) ||
            m_tiff.field<quint16>(TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_UINT)
            return unsupported();
        quint16 extras = 0;
        const quint16 *kinds = nullptr;
        TIFFGetField(m_tiff.handle(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
        m_info.hasAlpha = m_samples > m_colors && (extras == 0 || kinds[0] != EXTRASAMPLE_UNSPECIFIED);
        return {};
    }

    Status readPalette()
    {
        std::array<const quint16 *, 3> map{};
        if (TIFFGetField(m_tiff.handle(), TIFFTAG_COLORMAP, &map[0], &map[1], &map[2]) == 0)
            return damagedHeader();
        for (int index = 0; index < 1 << m_info.bitDepth; ++index)
            m_palette.push_back(qRgb(map[0][index] >> 8, map[1][index] >> 8, map[2][index] >> 8));
        if (!m_info.hasAlpha)
            m_info.palette = m_palette;
        return {};
    }

    /// A strip is a tile as wide as the image.
    Status readBlockLayout()
    {
        m_tiled = TIFFIsTiled(m_tiff.handle()) != 0;
        const qint64 blockWidth = m_tiled ? m_tiff.field<quint32>(TIFFTAG_TILEWIDTH) : width();
        const qint64 blockHeight = m_tiled ? m_tiff.field<quint32>(TIFFTAG_TILELENGTH)
                                           : std::min<qint64>(m_tiff.field<quint32>(TIFFTAG_ROWSPERSTRIP), height());
        constexpr qint64 largestSpareTile = 2048;
        if (blockWidth == 0 || blockWidth > std::max<qint64>(width() + 16, largestSpareTile) || blockHeight == 0 ||
            blockHeight > std::max<qint64>(height() + 16, largestSpareTile))
            return damagedHeader();
        m_block = QSize(static_cast<int>(blockWidth), static_cast<int>(blockHeight));
        m_stride = packedSize(blockWidth * (m_separate ? 1 : m_samples), m_info.bitDepth);
        const auto orientation = m_tiff.field<quint16>(TIFFTAG_ORIENTATION);
        m_bottomUp = orientation == ORIENTATION_BOTLEFT || orientation == ORIENTATION_BOTRIGHT;
        m_mirrored = orientation == ORIENTATION_TOPRIGHT || orientation == ORIENTATION_BOTRIGHT;
        return {};
    }

    /// Decodes the blocks that hold the rows from `top`: left to right, each with all its planes.
    Status readBand(int top)
    {
        TIFF *tiff = m_tiff.handle();
        const qint64 size = m_stride * (m_tiled ? m_block.height() : std::min(m_block.height(), height() - top));
        const quint16 planes = m_separate ? m_samples : 1;
        m_band.clear();
        for (int left = 0; left < width(); left += m_block.width()) {
            for (quint16 plane = 0; plane < planes; ++plane) {
                // Zeroed lazily by the system, so a small file that claims much takes little.
                uchar *out = m_band.emplace_back(static_cast<uchar *>(std::calloc(size, 1))).get();
                if (!out)
                    return fail(file(), Tr::tr("there is not enough memory"));
                const tmsize_t got =
                    m_tiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, left, top, 0, plane), out, size)
                            : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, plane), out, size);
                if (got != size || m_tiff.takeComplaint())
                    return m_tiff.ranOut() ? truncated() : damagedPixels();
            }
        }
        m_bandTop = top;
        return {};
    }

    Status readRow(int y, std::span<Sample> row) override
    {
        const int stored = m_bottomUp ? height() - 1 - y : y;
        const int top = stored - stored % m_block.height();
        if (top != m_bandTop)
            TW_TRY(readBand(top));
        const int planes = m_separate ? m_samples : 1;
        for (int left = 0; left < width(); left += m_block.width()) {
            const int count = std::min(m_block.width(), width() - left);
            const size_t perPlane = static_cast<size_t>(count) * m_samples / planes;
            m_values.resize(perPlane * planes);
            for (int plane = 0; plane < planes; ++plane) {
                const uchar *line = m_band[left / m_block.width() * planes + plane].get() + (stored - top) * m_stride;
                unpack(line, std::span(m_values).subspan(plane * perPlane, perPlane));
            }
            for (int x = 0; x < count; ++x)
                row[left + x] = m_separate ? sampleOf(&m_values[x], count) : sampleOf(&m_values[x * m_samples], 1);
        }
        if (m_mirrored)
            std::ranges::reverse(row);
        return {};
    }

    void unpack(const uchar *line, std::span<Sample> values) const
    {
        if (m_info.bitDepth <= 8) {
            unpackBits(line, m_info.bitDepth, values);
            return;
        }
        for (size_t i = 0; i < values.size(); ++i)
            values[i] = qFromUnaligned<quint16>(line + 2 * i);
    }

    /// The pixel's channels are `step` values apart.
    [[nodiscard]] Sample sampleOf(const Sample *values, int step) const
    {
        if (m_info.isIndexed())
            return values[0];
        const auto channel = [&](int index) { return toByte(values[index * step], m_info.bitDepth); };
        const int alpha = m_info.hasAlpha ? channel(m_colors) : 255;
        if (m_colors == 3)
            return qRgba(channel(0), channel(1), channel(2), alpha);
        if (m_colors == 4) {
            const auto paper = [&](int ink) { return ((255 - channel(ink)) * (255 - channel(3)) + 127) / 255; };
            return qRgba(paper(0), paper(1), paper(2), alpha);
        }
        if (!m_info.grey)
            return (m_palette[values[0]] & RGB_MASK) | qRgba(0, 0, 0, alpha);
        const int level = m_photometric == PHOTOMETRIC_MINISWHITE ? 255 - channel(0) : channel(0);
        return qRgba(level, level, level, alpha);
    }

    struct Free {
        void operator()(uchar *block) const { std::free(block); }
    };

    TiffFile m_tiff;
    int m_photometric = 0;
    int m_samples = 0; ///< In a pixel.
    int m_colors = 0;  ///< How many of them make the colour.
    bool m_separate = false;
    bool m_tiled = false;
    bool m_bottomUp = false;
    bool m_mirrored = false;
    std::vector<QRgb> m_palette;
    QSize m_block;
    qint64 m_stride = 0;
    int m_bandTop = -1;
    std::vector<std::unique_ptr<uchar, Free>> m_band;
    std::vector<Sample> m_values;
};

void setTiffPalette(TIFF *tiff, const std::vector<QRgb> &palette)
{
    std::array<std::array<quint16, 256>, 3> map{};
    for (size_t index = 0; index < palette.size(); ++index) {
        map[0][index] = static_cast<quint16>(qRed(palette[index]) * 257);
        map[1][index] = static_cast<quint16>(qGreen(palette[index]) * 257);
        map[2][index] = static_cast<quint16>(qBlue(palette[index]) * 257);
    }
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_PALETTE);
    TIFFSetField(tiff, TIFFTAG_COLORMAP, map[0].data(), map[1].data(), map[2].data());
}

void setTiffFields(TIFF *tiff, const Source &source, int depth, int samples)
{
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, source.width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, source.height());
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, depth);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, samples);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, source.info.packed ? COMPRESSION_LZW : COMPRESSION_NONE);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, 64);
    if (source.info.isIndexed())
        setTiffPalette(tiff, source.info.palette);
    else
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, source.grey ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    const quint16 straightAlpha = EXTRASAMPLE_UNASSALPHA;
    if (source.alpha)
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &straightAlpha);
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
    const bool indexed = source.info.isIndexed();
    if (indexed && source.alpha)
        return source.cannotHold(Tr::tr("a palette in this format cannot have transparent colours"));
    const int depth = indexed ? source.indexDepth() : source.info.bitDepth == 16 ? 16 : 8;
    const int samples = (indexed || source.grey ? 1 : 3) + (source.alpha ? 1 : 0);
    TiffFile file({}, TiffFile::Write);
    if (!file.handle())
        return source.encoderFailed();
    setTiffFields(file.handle(), source, depth, samples);
    std::vector<uchar> line(packedSize(qint64{source.width()} * samples, depth));
    for (int y = 0; y < source.height(); ++y) {
        if (indexed)
            packBits(source.row(y), depth, line.data());
        else
            storeChannels(source.row(y), source.grey, source.alpha, depth / 8, line.data());
        if (TIFFWriteScanline(file.handle(), line.data(), y, 0) != 1)
            return source.encoderFailed();
    }
    if (TIFFFlush(file.handle()) != 1)
        return source.encoderFailed();
    return file.bytes();
}

} // namespace tw::codecs
