#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"
#include "core/image/codecs/qt_decoder.h"

#include <QScopeGuard>

#include <webp/encode.h>

#include <algorithm>

namespace tw::codecs {
namespace {

class WebpDecoder : public QtDecoder {
public:
    WebpDecoder(const QByteArray &bytes, const QString &file) : QtDecoder(bytes, file, ImageFormat::WebP) {}

    Status open() override
    {
        if (!holds(8, little<quint32>(4)))
            return truncated();
        TW_TRY(readSize(padded()));
        m_info.animated = m_frames > 1;
        // The first chunk of pixels tells. That of a frame lies 16 bytes into the frame's own chunk.
        for (qint64 at = 12; holds(at, 8) && content().sliced(at, 4) != "VP8L" && !m_info.lossy;) {
            m_info.lossy = content().sliced(at, 4) == "VP8 ";
            at += 8 + (content().sliced(at, 4) == "ANMF" ? 16 : (qint64{little<quint32>(at + 4)} + 1) / 2 * 2);
        }
        return {};
    }

private:
    /// Qt refuses a file that is shorter than the header it peeks at, as that of one colour is.
    [[nodiscard]] QByteArray padded() const { return content().leftJustified(64, '\0'); }
    Result<QImage> picture() override { return decode(padded(), m_info.size); }
};

} // namespace

std::unique_ptr<Decoder> webpDecoder(const QByteArray &bytes, const QString &file)
{
    const bool isWebp = bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP";
    return isWebp ? std::make_unique<WebpDecoder>(bytes, file) : nullptr;
}

/// With libwebp, since Qt drops the RGB under alpha 0, which a legend can tell apart.
Result<QByteArray> writeWebp(Source &source)
{
    if (source.info.isIndexed())
        return source.cannotHold(Tr::tr("WebP cannot store a palette"));
    WebPConfig config{};
    WebPPicture picture{};
    if (WebPConfigInit(&config) == 0 || WebPConfigLosslessPreset(&config, 2) == 0 || WebPPictureInit(&picture) == 0)
        return source.encoderFailed();
    config.exact = 1;
    WebPMemoryWriter out{};
    picture.use_argb = 1;
    picture.width = source.width();
    picture.height = source.height();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &out;
    const auto release = qScopeGuard([&] {
        WebPPictureFree(&picture);
        WebPMemoryWriterClear(&out);
    });
    if (std::max(picture.width, picture.height) > WEBP_MAX_DIMENSION || WebPPictureAlloc(&picture) == 0)
        return source.encoderFailed();
    for (int y = 0; y < picture.height; ++y)
        std::ranges::copy(source.row(y), picture.argb + qint64{y} * picture.argb_stride);
    if (WebPEncode(&config, &picture) == 0)
        return source.encoderFailed();
    return QByteArrayView(out.mem, static_cast<qsizetype>(out.size)).toByteArray();
}

} // namespace tw::codecs
