#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>

namespace tw::codecs {
namespace {

/// With giflib, since Qt drops the indices.
class GifDecoder : public Decoder {
public:
    using Decoder::Decoder;

    ~GifDecoder() override
    {
        if (m_gif)
            DGifCloseFile(m_gif, nullptr);
    }

    Status open() override
    {
        m_info.format = ImageFormat::Gif;
        m_unread = bytes();
        int code = 0;
        m_gif = DGifOpen(this, supplyBytes, &code);
        if (!m_gif)
            return m_ranOut ? truncated() : damagedHeader();
        for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
            // Many files lack the byte that ends them.
            if (m_unread.empty() && !m_indices.empty())
                break;
            TW_TRY(checked(DGifGetRecordType(m_gif, &record)));
            if (record == EXTENSION_RECORD_TYPE)
                TW_TRY(readExtension());
            else if (record == IMAGE_DESC_RECORD_TYPE)
                TW_TRY(m_indices.empty() ? readFirstFrame() : skipFrame());
        }
        return m_indices.empty() ? Status(damaged(Tr::tr("it has no pixels"))) : Status();
    }

private:
    static int supplyBytes(GifFileType *gif, GifByteType *out, int count)
    {
        auto &self = *static_cast<GifDecoder *>(gif->UserData);
        if (std::ssize(self.m_unread) < count) {
            self.m_ranOut = true;
            return 0;
        }
        std::copy_n(self.m_unread.data(), count, out);
        self.m_unread = self.m_unread.subspan(count);
        return count;
    }

    Status checked(int result) const
    {
        if (result == GIF_OK)
            return {};
        return m_ranOut ? truncated() : damagedPixels();
    }

    Status readExtension()
    {
        int kind = 0;
        GifByteType *block = nullptr;
        TW_TRY(checked(DGifGetExtension(m_gif, &kind, &block)));
        GraphicsControlBlock control{};
        if (kind == GRAPHICS_EXT_FUNC_CODE && block && DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK)
            m_transparent = control.TransparentColor;
        while (block)
            TW_TRY(checked(DGifGetExtensionNext(m_gif, &block)));
        return {};
    }

    Status readFirstFrame()
    {
        TW_TRY(checked(DGifGetImageHeader(m_gif)));
        const GifImageDesc &frame = m_gif->Image;
        if (frame.Width <= 0 || frame.Height <= 0)
            return damagedHeader();
        TW_TRY(setSize(std::max(m_gif->SWidth, frame.Left + frame.Width),
                       std::max(m_gif->SHeight, frame.Top + frame.Height)));
        TW_TRY(readPalette(frame.ColorMap ? frame.ColorMap : m_gif->SColorMap));
        const int background = m_gif->SBackGroundColor < std::ssize(m_info.palette) ? m_gif->SBackGroundColor : 0;
        m_indices.assign(qint64{width()} * height(), m_transparent >= 0 ? m_transparent : background);
        using Passes = std::vector<std::pair<int, int>>;
        for (const auto &[first, step] : frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (qint64 y = frame.Top + first; y < frame.Top + frame.Height; y += step)
                TW_TRY(checked(DGifGetLine(m_gif, &m_indices[y * width() + frame.Left], frame.Width)));
        }
        return {};
    }

    Status readPalette(const ColorMapObject *map)
    {
        if (!map)
            return damagedHeader();
        std::vector<QRgb> &palette = m_info.palette;
        for (const GifColorType &color : std::span(map->Colors, map->ColorCount))
            palette.push_back(qRgb(color.Red, color.Green, color.Blue));
        if (m_transparent >= 0) {
            // Some writers put the transparent index just past their colours.
            palette.resize(std::max<size_t>(palette.size(), std::bit_ceil<uint>(m_transparent + 1)), qRgb(0, 0, 0));
            palette[m_transparent] &= RGB_MASK;
            m_info.hasAlpha = true;
        }
        m_info.bitDepth = std::countr_zero(palette.size());
        return {};
    }

    Status skipFrame()
    {
        m_info.animated = true;
        int codeSize = 0;
        GifByteType *block = nullptr;
        TW_TRY(checked(DGifGetImageHeader(m_gif)));
        TW_TRY(checked(DGifGetCode(m_gif, &codeSize, &block)));
        while (block)
            TW_TRY(checked(DGifGetCodeNext(m_gif, &block)));
        return {};
    }

    Status readRow(int y, std::span<Sample> row) override
    {
        unpackBits(&m_indices[y * row.size()], 8, row);
        return {};
    }

    GifFileType *m_gif = nullptr;
    Bytes m_unread;
    bool m_ranOut = false;
    int m_transparent = NO_TRANSPARENT_COLOR;
    std::vector<uchar> m_indices;
};

int collectGifBytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    static_cast<QByteArray *>(gif->UserData)->append(reinterpret_cast<const char *>(bytes), count);
    return count;
}

bool putGif(GifFileType *gif, Source &source, int transparent)
{
    const std::vector<QRgb> &palette = source.info.palette;
    std::vector<GifColorType> colors(std::max<size_t>(2, std::bit_ceil(palette.size())));
    std::ranges::transform(palette, colors.begin(), [](QRgb color) {
        return GifColorType{uchar(qRed(color)), uchar(qGreen(color)), uchar(qBlue(color))};
    });
    const int depth = std::countr_zero(colors.size());
    const ColorMapObject map{static_cast<int>(colors.size()), depth, false, colors.data()};
    EGifSetGifVersion(gif, true);
    bool written = EGifPutScreenDesc(gif, source.width(), source.height(), 8, 0, &map) == GIF_OK;
    if (transparent >= 0) {
        const GraphicsControlBlock control{DISPOSAL_UNSPECIFIED, false, 0, transparent};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        written = written && EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()) == GIF_OK;
    }
    written = written && EGifPutImageDesc(gif, 0, 0, source.width(), source.height(), false, nullptr) == GIF_OK;
    std::vector<GifPixelType> line(source.width());
    for (int y = 0; written && y < source.height(); ++y) {
        packBits(source.row(y), 8, line.data());
        written = EGifPutLine(gif, line.data(), source.width()) == GIF_OK;
    }
    return written;
}

} // namespace

std::unique_ptr<Decoder> gifDecoder(const QByteArray &bytes, const QString &file)
{
    const bool isGif = bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a");
    return isGif ? std::make_unique<GifDecoder>(bytes, file) : nullptr;
}

Result<QByteArray> writeGif(Source &source)
{
    const std::vector<QRgb> &palette = source.info.palette;
    if (palette.empty())
        return source.cannotHold(Tr::tr("a GIF needs a palette of at most 256 colours"));
    if (source.width() > 0xffff || source.height() > 0xffff)
        return source.encoderFailed();
    int transparent = NO_TRANSPARENT_COLOR;
    for (int index = 0; index < std::ssize(palette); ++index) {
        if (qAlpha(palette[index]) == 0 && transparent < 0)
            transparent = index;
        else if (qAlpha(palette[index]) != 255)
            return source.cannotHold(
                Tr::tr("a GIF can have only one transparent colour, and no half-transparent ones"));
    }
    QByteArray out;
    int code = 0;
    GifFileType *gif = EGifOpen(&out, collectGifBytes, &code);
    if (!gif)
        return source.encoderFailed();
    const bool written = putGif(gif, source, transparent);
    if (EGifCloseFile(gif, &code) != GIF_OK || !written)
        return source.encoderFailed();
    return out;
}

} // namespace tw::codecs
