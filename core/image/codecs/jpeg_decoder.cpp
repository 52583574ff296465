#include "core/image/codecs/codecs.h"

#include <csetjmp>
#include <cstdio>

// Each of these needs the one before.
#include <jpeglib.h>

#include <jerror.h>

namespace tw::codecs {
namespace {

class JpegDecoder : public Decoder {
public:
    using Decoder::Decoder;

    ~JpegDecoder() override { jpeg_destroy_decompress(&m_jpeg); }

    Status open() override
    {
        m_info.format = ImageFormat::Jpeg;
        m_info.lossy = true;
        m_jpeg.err = jpeg_std_error(&m_errors);
        m_jpeg.client_data = this;
        m_errors.error_exit = abandon;
        m_errors.emit_message = judgeWarning;
        const bool read = attempt([this] {
            jpeg_create_decompress(&m_jpeg);
            jpeg_mem_src(&m_jpeg, bytes().data(), bytes().size());
            jpeg_read_header(&m_jpeg, TRUE);
        });
        if (read || m_errors.msg_code == JERR_IMAGE_TOO_BIG)
            TW_TRY(setSize(m_jpeg.image_width, m_jpeg.image_height));
        if (!read)
            return failure();
        m_info.grey = m_jpeg.num_components == 1;
        m_jpeg.out_color_space = m_jpeg.num_components == 4 ? JCS_CMYK : JCS_RGB;
        m_monitor.progress_monitor = limitScans;
        m_jpeg.progress = &m_monitor;
        m_line.resize(size_t{4} * width());
        return {};
    }

private:
    /// libjpeg reports an error by jumping back here, so `calls` must own nothing that needs destroying.
    template <typename Calls>
    bool attempt(const Calls &calls)
    {
        if (setjmp(m_escape) != 0)
            return false;
        calls();
        return true;
    }

    [[noreturn]] static void abandon(j_common_ptr jpeg)
    {
        std::longjmp(static_cast<JpegDecoder *>(jpeg->client_data)->m_escape, 1);
    }

    /// Most warnings mean that libjpeg is about to make pixels up.
    static void judgeWarning(j_common_ptr jpeg, int level)
    {
        const int code = jpeg->err->msg_code;
        if (level < 0 && code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL)
            abandon(jpeg);
    }

    /// Every scan of a progressive file costs a pass over the picture, however few bytes it has.
    static void limitScans(j_common_ptr jpeg)
    {
        constexpr int mostScans = 100;
        if (static_cast<JpegDecoder *>(jpeg->client_data)->m_jpeg.input_scan_number > mostScans)
            abandon(jpeg);
    }

    [[nodiscard]] tl::unexpected<Diagnostic> failure() const
    {
        switch (m_errors.msg_code) {
        case JWRN_JPEG_EOF:
            return truncated();
        case JERR_BAD_PRECISION:
        case JERR_SOF_UNSUPPORTED:
        case JERR_CONVERSION_NOTIMPL:
        case JERR_IMAGE_TOO_BIG:
            return unsupported();
        default:
            return damagedPixels();
        }
    }

    Status readRow(int y, std::span<Sample> row) override
    {
        const bool read = attempt([this, y] {
            JSAMPROW line = m_line.data();
            if (y == 0)
                jpeg_start_decompress(&m_jpeg);
            jpeg_read_scanlines(&m_jpeg, &line, 1);
            if (y == height() - 1)
                jpeg_finish_decompress(&m_jpeg);
        });
        if (!read)
            return failure();
        const uchar *pixel = m_line.data();
        const bool printed = m_jpeg.out_color_space == JCS_CMYK;
        for (Sample &sample : row) {
            sample = printed ? inkColor(pixel) : qRgb(pixel[0], pixel[1], pixel[2]);
            pixel += printed ? 4 : 3;
        }
        return {};
    }

    /// Adobe's programs store the inks inverted.
    [[nodiscard]] QRgb inkColor(const uchar *inks) const
    {
        const auto paper = [&](int ink) { return m_jpeg.saw_Adobe_marker ? inks[ink] : 255 - inks[ink]; };
        const auto channel = [&](int ink) { return (paper(ink) * paper(3) + 127) / 255; };
        return qRgb(channel(0), channel(1), channel(2));
    }

    jpeg_decompress_struct m_jpeg{};
    jpeg_error_mgr m_errors{};
    jpeg_progress_mgr m_monitor{};
    std::jmp_buf m_escape{};
    std::vector<uchar> m_line;
};

} // namespace

std::unique_ptr<Decoder> jpegDecoder(const QByteArray &bytes, const QString &file)
{
    return bytes.startsWith("\xff\xd8\xff") ? std::make_unique<JpegDecoder>(bytes, file) : nullptr;
}

} // namespace tw::codecs
