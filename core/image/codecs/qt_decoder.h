#pragma once

#include "core/image/codecs/decoder.h"

namespace tw::codecs {

/// A format whose pixels QImageReader decodes. Qt takes a truncated or damaged file for a whole one, and chatters on
/// standard error, so this watches what it reads and says.
class QtDecoder : public Decoder {
public:
    QtDecoder(const QByteArray &bytes, const QString &file, ImageFormat format);

protected:
    /// Sets the size from the header, as it is once the orientation is applied.
    Status readSize(const QByteArray &content);
    /// `content` is the file's, or a mended copy of it.
    Result<QImage> decode(const QByteArray &content, QSize size);
    /// Called before the first row. An indexed image must come as Format_Indexed8 or Format_Grayscale16.
    virtual Result<QImage> picture() { return decode(content(), m_info.size); }

    Status readRow(int y, std::span<Sample> row) override;

    int m_frames = 1; ///< Known after readSize().

private:
    QImage m_picture;
};

} // namespace tw::codecs
