#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"

#include <QRect>
#include <QScopeGuard>

#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>

#include <algorithm>

namespace tw::codecs {
namespace {

class WebpDecoder : public Decoder {
public:
    using Decoder::Decoder;

    Status open() override
    {
        m_info.format = ImageFormat::WebP;
        WebPBitstreamFeatures features{};
        if (WebPGetFeatures(bytes().data(), bytes().size(), &features) == VP8_STATUS_OK)
            TW_TRY(setSize(features.width, features.height));
        if (!holds(8, little<quint32>(4)))
            return truncated();
        const WebPData data{bytes().data(), bytes().size()};
        const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer *)> demuxer(WebPDemux(&data), WebPDemuxDelete);
        WebPIterator frame{};
        if (!demuxer || WebPDemuxGetFrame(demuxer.get(), 1, &frame) == 0)
            return damagedHeader();
        const auto release = qScopeGuard([&frame] { WebPDemuxReleaseIterator(&frame); });
        TW_TRY(setSize(WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_WIDTH),
                       WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_HEIGHT)));
        return describe(frame);
    }

private:
    Status describe(const WebPIterator &frame)
    {
        WebPBitstreamFeatures features{};
        m_data = Bytes(frame.fragment.bytes, frame.fragment.size);
        if (WebPGetFeatures(m_data.data(), m_data.size(), &features) != VP8_STATUS_OK)
            return damagedHeader();
        const QRect canvas(QPoint(), m_info.size);
        m_frame = QRect(frame.x_offset, frame.y_offset, features.width, features.height);
        if (!canvas.contains(m_frame))
            return damagedHeader();
        constexpr int losslessFormat = 2;
        m_info.lossy = features.format != losslessFormat;
        m_info.animated = frame.num_frames > 1;
        m_info.hasAlpha = frame.has_alpha != 0 || m_frame != canvas;
        return {};
    }

    Status readRow(int y, std::span<Sample> row) override
    {
        if (y == 0)
            m_pixels.reset(WebPDecodeBGRA(m_data.data(), m_data.size(), nullptr, nullptr));
        if (!m_pixels)
            return damagedPixels();
        std::ranges::fill(row, 0);
        if (y >= m_frame.top() && y <= m_frame.bottom()) {
            const size_t start = size_t{4} * (y - m_frame.top()) * m_frame.width();
            qFromLittleEndian<Sample>(m_pixels.get() + start, m_frame.width(), &row[m_frame.left()]);
        }
        return {};
    }

    Bytes m_data;
    QRect m_frame;
    std::unique_ptr<uchar, void (*)(void *)> m_pixels{nullptr, WebPFree};
};

int collectWebpBytes(const uint8_t *bytes, size_t count, const WebPPicture *picture)
{
    static_cast<QByteArray *>(picture->custom_ptr)->append(QByteArrayView(bytes, static_cast<qsizetype>(count)));
    return 1;
}

} // namespace

std::unique_ptr<Decoder> webpDecoder(const QByteArray &bytes, const QString &file)
{
    const bool isWebp = bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP";
    return isWebp ? std::make_unique<WebpDecoder>(bytes, file) : nullptr;
}

Result<QByteArray> writeWebp(Source &source)
{
    if (source.info.isIndexed())
        return source.cannotHold(Tr::tr("WebP cannot store a palette"));
    WebPConfig config{};
    WebPPicture picture{};
    if (WebPConfigInit(&config) == 0 || WebPConfigLosslessPreset(&config, 2) == 0 || WebPPictureInit(&picture) == 0)
        return source.encoderFailed();
    config.exact = 1; // Keeps the RGB under alpha 0.
    QByteArray out;
    picture.use_argb = 1;
    picture.width = source.width();
    picture.height = source.height();
    picture.writer = collectWebpBytes;
    picture.custom_ptr = &out;
    const auto release = qScopeGuard([&picture] { WebPPictureFree(&picture); });
    if (std::max(picture.width, picture.height) > WEBP_MAX_DIMENSION || WebPPictureAlloc(&picture) == 0)
        return source.encoderFailed();
    for (int y = 0; y < picture.height; ++y)
        std::ranges::copy(source.row(y), picture.argb + qint64{y} * picture.argb_stride);
    if (WebPEncode(&config, &picture) == 0)
        return source.encoderFailed();
    return out;
}

} // namespace tw::codecs
