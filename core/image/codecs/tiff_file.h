#pragma once

#include <QBuffer>

#include <tiffio.h>

#include <utility>

namespace tw::codecs {

/// libtiff on bytes in memory, with its messages noted instead of printed.
class TiffFile {
public:
    enum Mode { Read, Write };

    TiffFile(const QByteArray &bytes, Mode mode);
    ~TiffFile();
    Q_DISABLE_COPY_MOVE(TiffFile)

    /// Null if the file could not be opened.
    [[nodiscard]] TIFF *handle() const { return m_tiff; }
    [[nodiscard]] const QByteArray &bytes() const { return m_buffer.data(); }

    template <typename Number>
    [[nodiscard]] Number field(quint32 tag, Number missing = 0) const
    {
        TIFFGetFieldDefaulted(m_tiff, tag, &missing);
        return missing;
    }

    /// Whether libtiff asked for bytes past the end.
    [[nodiscard]] bool ranOut() const { return m_ranOut; }
    /// Whether there was an error, or a warning from a codec that filled a gap, since the last call.
    bool takeComplaint() { return std::exchange(m_complained, false); }

private:
    QBuffer m_buffer;
    TIFF *m_tiff = nullptr;
    bool m_ranOut = false;
    bool m_complained = false;
};

} // namespace tw::codecs
