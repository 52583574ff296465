#pragma once

#include "core/image/image_writer.h"

#include <QDataStream>
#include <QIODevice>

namespace tw::codecs {

/// An image to encode, and what its pixels need of a format. Painting may have outgrown what `info` says.
struct Source {
    Source(const ImageInfo &info, const RowSource &rows, const QString &file);

    [[nodiscard]] int width() const { return info.size.width(); }
    [[nodiscard]] int height() const { return info.size.height(); }
    /// Valid until the next call.
    std::span<const Sample> row(int y);

    /// The image's own depth if its palette still fits that, else 8.
    [[nodiscard]] int indexDepth() const;
    /// The refusal for colours that the format cannot hold.
    [[nodiscard]] tl::unexpected<Diagnostic> cannotHold(const QString &cause) const;
    [[nodiscard]] tl::unexpected<Diagnostic> encoderFailed() const;

    const ImageInfo &info;
    const QString &file;
    bool alpha = false;    ///< Was stored with alpha, or needs it now.
    bool grey = false;     ///< Was stored as grey, and still can be.
    bool colorKey = false; ///< Was stored with a colour key, which still tells every pixel's alpha.

private:
    const RowSource &m_rows;
    std::vector<Sample> m_row;
};

/// The fields of a file's header, each as wide as its type.
template <std::integral... Field>
QByteArray headerBytes(QDataStream::ByteOrder order, Field... fields)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(order);
    (stream << ... << fields);
    return bytes;
}

/// Writes each colour as grey or red, green and blue, then alpha if asked; twice each for 16-bit samples.
void storeChannels(std::span<const Sample> row, bool grey, bool alpha, int bytesPerSample, uchar *out);
/// Writes the lowest bytes of each sample, lowest first, which for a colour is blue, green, red, alpha.
void storeLittleEndian(std::span<const Sample> row, int bytesPerPixel, uchar *out);

} // namespace tw::codecs
