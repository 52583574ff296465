#include "core/image/codecs/tiff_file.h"

#include <cstdio>
#include <memory>

namespace tw::codecs {

TiffFile::TiffFile(const QByteArray &bytes, Mode mode)
{
    m_buffer.setData(bytes);
    m_buffer.open(mode == Read ? QIODevice::ReadOnly : QIODevice::ReadWrite);

    static constexpr auto self = [](void *handle) { return static_cast<TiffFile *>(handle); };
    const auto read = [](thandle_t file, void *out, tmsize_t count) -> tmsize_t {
        const qint64 got = self(file)->m_buffer.read(static_cast<char *>(out), count);
        self(file)->m_ranOut |= got < count;
        return got;
    };
    const auto write = [](thandle_t file, void *data, tmsize_t count) -> tmsize_t {
        return self(file)->m_buffer.write(static_cast<const char *>(data), count);
    };
    const auto seek = [](thandle_t file, toff_t offset, int whence) -> toff_t {
        QBuffer &buffer = self(file)->m_buffer;
        const toff_t to = offset + (whence == SEEK_CUR ? buffer.pos() : whence == SEEK_END ? buffer.size() : 0);
        const bool outside = !buffer.isWritable() && to > static_cast<toff_t>(buffer.size());
        self(file)->m_ranOut |= outside;
        return !outside && buffer.seek(static_cast<qint64>(to)) ? to : ~toff_t{0};
    };
    const auto size = [](thandle_t file) -> toff_t { return self(file)->m_buffer.size(); };
    const auto onError = [](TIFF *, void *file, const char *, const char *, va_list) {
        self(file)->m_complained = true;
        return 1;
    };
    const auto onWarning = [](TIFF *, void *file, const char *module, const char *, va_list) {
        const QByteArrayView source(module);
        self(file)->m_complained |= source == "JPEGLib" || source.startsWith("Fax") || source.startsWith("PackBits");
        return 1;
    };

    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions *)> options(TIFFOpenOptionsAlloc(),
                                                                                TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), onError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), onWarning, this);
    m_tiff = TIFFClientOpenExt(
        "", mode == Read ? "rm" : "wl", this, read, write, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr,
        options.get());
}

TiffFile::~TiffFile()
{
    if (m_tiff)
        TIFFClose(m_tiff);
}

} // namespace tw::codecs
