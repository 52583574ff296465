#include "core/image/codecs/encoder.h"

#include "core/base/tr.h"

namespace tw::codecs {

Source::Source(const ImageInfo &info, const RowSource &rows, const QString &file)
    : info(info),
      file(file),
      alpha(info.hasAlpha && !info.isIndexed()),
      grey(info.grey),
      colorKey(info.colorKey.has_value()),
      m_rows(rows),
      m_row(info.size.width())
{
    const QRgb key = info.colorKey.value_or(0) & RGB_MASK;
    const auto survey = [&](std::span<const QRgb> colors) {
        for (const QRgb color : colors) {
            alpha = alpha || qAlpha(color) != 255;
            grey = grey && qIsGray(color);
            colorKey = colorKey && qAlpha(color) == ((color & RGB_MASK) == key ? 0 : 255);
        }
    };
    survey(info.palette);
    for (int y = 0; y < height() && !info.isIndexed() && (!alpha || grey || colorKey); ++y)
        survey(row(y));
}

std::span<const Sample> Source::row(int y)
{
    m_rows(y, m_row);
    return m_row;
}

int Source::indexDepth() const
{
    const int depth = info.bitDepth;
    return (depth == 1 || depth == 2 || depth == 4) && info.palette.size() <= (size_t{1} << depth) ? depth : 8;
}

tl::unexpected<Diagnostic> Source::cannotHold(const QString &cause) const
{
    return fail(file, cause, Tr::tr("save it as PNG"));
}

tl::unexpected<Diagnostic> Source::encoderFailed() const
{
    return cannotHold(Tr::tr("the image cannot be encoded in this format"));
}

void storeChannels(std::span<const Sample> row, bool grey, bool alpha, int bytesPerSample, uchar *out)
{
    const auto store = [&](int value) {
        *out++ = static_cast<uchar>(value);
        if (bytesPerSample == 2)
            *out++ = static_cast<uchar>(value);
    };
    for (const QRgb color : row) {
        store(qRed(color));
        if (!grey) {
            store(qGreen(color));
            store(qBlue(color));
        }
        if (alpha)
            store(qAlpha(color));
    }
}

void storeLittleEndian(std::span<const Sample> row, int bytesPerPixel, uchar *out)
{
    for (const Sample sample : row) {
        for (int i = 0; i < bytesPerPixel; ++i)
            *out++ = static_cast<uchar>(sample >> 8 * i);
    }
}

} // namespace tw::codecs
