#include "core/image/codecs/qt_decoder.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"

#include <QImageReader>
#include <QLibrary>
#include <QPluginLoader>

#include <algorithm>
#include <cstdarg>

namespace tw::codecs {
namespace {

/// One use of QImageReader. It is no QBuffer, since Qt would look into that without reading it.
class WatchedReading : public QIODevice {
public:
    WatchedReading(QByteArray content, ImageFormat format) : m_content(std::move(content)), m_format(format)
    {
        static const QtMessageHandler before =
            qInstallMessageHandler([](auto type, const auto &context, const auto &text) {
                if (!current)
                    before(type, context, text);
                else if (text.startsWith("Corrupt JPEG data") && !text.contains("extraneous bytes"))
                    current->madePixelsUp = true;
            });
        if (format == ImageFormat::Tiff)
            listenToLibtiff();
        current = this;
        QIODevice::open(ReadOnly | Unbuffered);
        QImageReader::setAllocationLimit(static_cast<int>(limits::imagePixels * sizeof(QRgba64) >> 20) + 1);
        reader.setDevice(this);
        reader.setFormat(format == ImageFormat::Tiff   ? "tiff"
                         : format == ImageFormat::WebP ? "webp"
                         : format == ImageFormat::Jpeg ? "jpeg"
                                                       : "bmp");
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(true);
    }
    ~WatchedReading() override { current = nullptr; }
    Q_DISABLE_COPY_MOVE(WatchedReading)

    [[nodiscard]] qint64 size() const override { return m_content.size(); }
    [[nodiscard]] bool lacksPlugin() const { return !QImageReader::supportedImageFormats().contains(reader.format()); }

    QImageReader reader;
    bool ranOut = false;
    bool madePixelsUp = false;

private:
    /// Qt leaves libtiff to print its own messages.
    static void listenToLibtiff()
    {
        using Handler = void (*)(const char *, const char *, va_list);
        static const bool listening = [] {
            const Handler handler = [](const char *module, const char *, va_list) {
                const QByteArrayView codec(module);
                if (current && (codec == "JPEGLib" || codec.startsWith("Fax") || codec.startsWith("PackBits")))
                    current->madePixelsUp = true;
            };
            QLibrary plugin(QPluginLoader("imageformats/qtiff").fileName());
            for (const char *name : {"TIFFSetWarningHandler", "TIFFSetErrorHandler"}) {
                if (const auto setHandler = reinterpret_cast<Handler (*)(Handler)>(plugin.resolve(name)))
                    setHandler(handler);
            }
            return true;
        }();
        Q_UNUSED(listening)
    }

    qint64 readData(char *out, qint64 wanted) override
    {
        const qint64 count = std::clamp<qint64>(size() - pos(), 0, wanted);
        std::copy_n(m_content.constData() + std::min(pos(), size()), count, out);
        // JPEG is read in blocks of one size, and WebP to the end.
        ranOut |= count < wanted && m_format != ImageFormat::WebP && (m_format != ImageFormat::Jpeg || count == 0);
        return count;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

    static inline thread_local WatchedReading *current = nullptr;
    QByteArray m_content;
    ImageFormat m_format;
};

tl::unexpected<Diagnostic> missingImagePlugin(const QString &file)
{
    return fail(file, Tr::tr("Qt's plugin for this image format is not installed"),
                Tr::tr("install Qt Image Formats (qt6-image-formats-plugins)"));
}

class JpegDecoder : public QtDecoder {
public:
    using QtDecoder::QtDecoder;

    Status open() override
    {
        m_info.lossy = true;
        return readSize(content());
    }

    Result<QImage> wholePicture() override
    {
        return picture().map([](QImage read) { return std::move(read).convertToFormat(QImage::Format_ARGB32); });
    }
};

} // namespace

QtDecoder::QtDecoder(const QByteArray &bytes, const QString &file, ImageFormat format) : Decoder(bytes, file)
{
    m_info.format = format;
}

Status QtDecoder::readSize(const QByteArray &content)
{
    WatchedReading reading(content, m_info.format);
    QSize size = reading.reader.size();
    if (!size.isValid())
        return reading.lacksPlugin() ? missingImagePlugin(file()) : reading.ranOut ? truncated() : damagedHeader();
    if (reading.reader.transformation().testFlag(QImageIOHandler::TransformationRotate90))
        size.transpose();
    m_frames = reading.reader.imageCount();
    m_info.hasAlpha = QImage::toPixelFormat(reading.reader.imageFormat()).alphaUsage() == QPixelFormat::UsesAlpha;
    return setSize(size.width(), size.height());
}

Result<QImage> QtDecoder::decode(const QByteArray &content, QSize size)
{
    WatchedReading reading(content, m_info.format);
    QImage decoded;
    if (m_info.format == ImageFormat::Bmp) {
        // Qt draws over an image that fits, and leaves alone the pixels that run-length coding skips.
        decoded = QImage(size, reading.reader.imageFormat());
        decoded.fill(0);
    }
    const bool read = reading.reader.read(&decoded);
    if (!read && reading.lacksPlugin())
        return missingImagePlugin(file());
    if (reading.ranOut)
        return truncated();
    if (!read || reading.madePixelsUp || decoded.size() != size)
        return damagedPixels();
    return decoded;
}

Status QtDecoder::readRow(int y, std::span<Sample> row)
{
    if (y == 0) {
        Result<QImage> decoded = picture();
        TW_TRY(decoded);
        m_picture = std::move(*decoded);
        // Qt would round 16 bits to 8.
        const bool deep = m_picture.depth() > 32;
        if (!m_info.isIndexed() && m_picture.format() != QImage::Format_RGB32)
            m_picture.convertTo(deep ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
        if (m_picture.isNull())
            return fail(file(), Tr::tr("there is not enough memory"));
    }
    const uchar *line = m_picture.constScanLine(y);
    const auto *words = reinterpret_cast<const quint16 *>(line);
    if (m_picture.depth() == 8) {
        std::copy_n(line, row.size(), row.begin());
    } else if (m_picture.depth() == 16) {
        std::copy_n(words, row.size(), row.begin());
    } else if (m_picture.depth() == 32) {
        std::copy_n(reinterpret_cast<const QRgb *>(line), row.size(), row.begin());
    } else {
        for (size_t x = 0; x < row.size(); ++x, words += 4)
            row[x] = qRgba(words[0] >> 8, words[1] >> 8, words[2] >> 8, words[3] >> 8);
    }
    return {};
}

std::unique_ptr<Decoder> jpegDecoder(const QByteArray &bytes, const QString &file)
{
    return bytes.startsWith("\xff\xd8\xff") ? std::make_unique<JpegDecoder>(bytes, file, ImageFormat::Jpeg) : nullptr;
}

} // namespace tw::codecs
