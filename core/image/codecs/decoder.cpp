#include "core/image/codecs/decoder.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <algorithm>

namespace tw::codecs {

Diagnostics Decoder::warnings() const
{
    if (!m_info.animated)
        return {};
    return {warning(m_file, Tr::tr("the image is an animation or has several pages; only its first frame is read"))};
}

Result<std::span<const Sample>> Decoder::nextRow()
{
    // A codec's state is undefined after an error, so it is not asked again.
    if (m_state)
        m_state = readCheckedRow();
    TW_TRY(m_state);
    return m_row;
}

Result<std::unique_ptr<ImageReader>> Decoder::openPart(const QString &name) const
{
    return fail(m_file, Tr::tr("the image has no layer \"%1\"").arg(name),
                Tr::tr("only Aseprite and OpenRaster files have parts"));
}

Status Decoder::readCheckedRow()
{
    if (m_nextRow >= height())
        return truncated();
    m_row.resize(width());
    TW_TRY(readRow(m_nextRow++, m_row));
    const bool anyIndexFits = m_info.palette.size() >= (m_info.bitDepth <= 8 ? 0x100U : 0x10000U);
    if (m_info.isIndexed() && !anyIndexFits && std::ranges::max(m_row) >= m_info.palette.size())
        return damaged(Tr::tr("a pixel's index is outside the palette"));
    return {};
}

Status Decoder::setSize(qint64 width, qint64 height)
{
    if (width <= 0 || height <= 0)
        return damaged(Tr::tr("it has no pixels"));
    const Status allowed = limits::checkImageSize(width, height, m_file);
    m_pastLimit = !allowed;
    TW_TRY(allowed);
    m_info.size = QSize(static_cast<int>(width), static_cast<int>(height));
    return {};
}

tl::unexpected<Diagnostic> Decoder::truncated() const
{
    return fail(m_file, Tr::tr("the image is truncated: the file ends too early"), Tr::tr("export or copy it again"));
}

tl::unexpected<Diagnostic> Decoder::damaged(const QString &detail) const
{
    return fail(m_file, Tr::tr("the image is damaged: %1").arg(detail), Tr::tr("export or copy it again"));
}

tl::unexpected<Diagnostic> Decoder::damagedHeader() const
{
    return damaged(Tr::tr("its header is not valid"));
}

tl::unexpected<Diagnostic> Decoder::damagedPixels() const
{
    return damaged(Tr::tr("its pixel data cannot be decoded"));
}

tl::unexpected<Diagnostic> Decoder::unsupported() const
{
    return fail(m_file, Tr::tr("this variant of the image format is not supported"), Tr::tr("save it as PNG"));
}

void unpackBits(const uchar *packed, int depth, std::span<Sample> row)
{
    if (depth == 8) {
        std::copy_n(packed, row.size(), row.data());
        return;
    }
    const Sample mask = (1U << depth) - 1;
    for (size_t x = 0, bit = 0; x < row.size(); ++x, bit += depth)
        row[x] = (packed[bit / 8] >> (8 - depth - bit % 8)) & mask;
}

void packBits(std::span<const Sample> row, int depth, uchar *packed)
{
    std::fill_n(packed, packedSize(std::ssize(row), depth), 0);
    for (size_t x = 0, bit = 0; x < row.size(); ++x, bit += depth)
        packed[bit / 8] |= static_cast<uchar>(row[x] << (8 - depth - bit % 8));
}

std::vector<QRgb> greyRamp(int depth, int key)
{
    std::vector<QRgb> ramp(size_t{1} << depth);
    for (int sample = 0; sample < std::ssize(ramp); ++sample) {
        const int level = toByte(sample, depth);
        ramp[sample] = qRgba(level, level, level, sample == key ? 0 : 255);
    }
    return ramp;
}

bool isGreyRamp(const ImageInfo &info)
{
    return info.grey && info.palette == greyRamp(info.bitDepth, transparentIndex(info.palette));
}

int transparentIndex(std::span<const QRgb> palette)
{
    const auto found = std::ranges::find_if(palette, [](QRgb color) { return qAlpha(color) == 0; });
    return found == palette.end() ? -1 : static_cast<int>(found - palette.begin());
}

bool hasTransparency(std::span<const QRgb> colors)
{
    return std::ranges::any_of(colors, [](QRgb color) { return qAlpha(color) != 255; });
}

} // namespace tw::codecs
