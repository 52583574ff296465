#include "core/image/image_reader.h"

#include "core/base/files/file_io.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"
#include "core/image/layered/layered_decoder.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace tw {
namespace {

constexpr std::array<std::pair<const char *, ImageFormat>, 9> formatsByExtension{{{"png", ImageFormat::Png},
                                                                                  {"gif", ImageFormat::Gif},
                                                                                  {"bmp", ImageFormat::Bmp},
                                                                                  {"tga", ImageFormat::Tga},
                                                                                  {"tif", ImageFormat::Tiff},
                                                                                  {"tiff", ImageFormat::Tiff},
                                                                                  {"webp", ImageFormat::WebP},
                                                                                  {"jpg", ImageFormat::Jpeg},
                                                                                  {"jpeg", ImageFormat::Jpeg}}};

Result<std::unique_ptr<codecs::Decoder>> decoderFor(const QByteArray &bytes, const QString &file)
{
    using namespace codecs;
    if (bytes.isEmpty())
        return fail(file, Tr::tr("the file is empty"));
    // TGA has no signature, so it comes last.
    for (const auto recognise : {pngDecoder, gifDecoder, bmpDecoder, tiffDecoder, webpDecoder, jpegDecoder,
                                 asepriteDecoder, openRasterDecoder, tgaDecoder}) {
        if (auto decoder = recognise(bytes, file))
            return decoder;
    }
    return fail(file, Tr::tr("this is not a PNG, GIF, BMP, TGA, TIFF, WebP, JPEG, Aseprite or OpenRaster image"));
}

/// Spares reading a huge file whose first bytes already rule it out.
Status checkStartOfLargeFile(const QString &path)
{
    constexpr qint64 largeFile = qint64{32} << 20;
    QFile file(path);
    if (file.size() < largeFile || !file.open(QIODevice::ReadOnly))
        return {};
    if (file.size() > limits::mapBytes && isLayeredImage(path))
        return fail(path, Tr::tr("the file is past the limit of %1 MiB").arg(limits::mapBytes >> 20));
    const auto decoder = decoderFor(file.read(qint64{1} << 20), path);
    TW_TRY(decoder);
    const Status opened = (*decoder)->open();
    return (*decoder)->isPastLimit() ? opened : Status();
}

Result<Image> readAllRows(Result<std::unique_ptr<ImageReader>> opened)
{
    TW_TRY(opened);
    ImageReader &reader = **opened;
    Image image{.info = reader.info(), .warnings = reader.warnings()};
    image.samples.reserve(static_cast<size_t>(image.info.size.width()) * image.info.size.height());
    for (int y = 0; y < image.info.size.height(); ++y) {
        const auto row = reader.nextRow();
        TW_TRY(row);
        image.samples.insert(image.samples.end(), row->begin(), row->end());
    }
    return image;
}

} // namespace

Result<std::unique_ptr<ImageReader>> openImage(const QString &path)
{
    TW_TRY(checkStartOfLargeFile(path));
    const Result<QByteArray> bytes = readFile(path);
    TW_TRY(bytes);
    return openImage(*bytes, path);
}

Result<std::unique_ptr<ImageReader>> openImage(const QByteArray &bytes, const QString &file)
{
    auto decoder = decoderFor(bytes, file);
    TW_TRY(decoder);
    TW_TRY((*decoder)->open());
    return std::unique_ptr<ImageReader>(std::move(*decoder));
}

Result<std::unique_ptr<ImageReader>> openImagePart(const QString &path, const QString &part)
{
    auto whole = openImage(path);
    if (!whole || part.isEmpty())
        return whole;
    return (*whole)->openPart(part);
}

bool isLayeredImage(const QString &path)
{
    QFile file(path);
    // Looking into a pipe would take its first bytes away.
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return false;
    const auto decoder = decoderFor(file.read(32), path);
    return decoder && dynamic_cast<const codecs::LayeredDecoder *>(decoder->get()) != nullptr;
}

Result<Image> readImage(const QString &path)
{
    return readAllRows(openImage(path));
}

Result<Image> readImage(const QByteArray &bytes, const QString &file)
{
    return readAllRows(openImage(bytes, file));
}

Result<QImage> readPicture(const QString &path)
{
    const auto reader = openImage(path);
    TW_TRY(reader);
    return readPicture(**reader, path);
}

Result<QImage> readPicture(ImageReader &reader, const QString &file)
{
    if (Result<QImage> whole = reader.wholePicture(); !whole || !whole->isNull())
        return whole;
    const ImageInfo &info = reader.info();
    QImage picture(info.size, QImage::Format_ARGB32);
    if (picture.isNull())
        return fail(file, Tr::tr("there is not enough memory"));
    for (int y = 0; y < picture.height(); ++y) {
        const auto row = reader.nextRow();
        TW_TRY(row);
        auto *line = reinterpret_cast<QRgb *>(picture.scanLine(y));
        if (info.isIndexed())
            std::ranges::transform(*row, line, [&info](Sample index) { return info.palette[index]; });
        else
            std::ranges::copy(*row, line);
    }
    return picture;
}

std::optional<ImageFormat> formatOfExtension(const QString &path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const auto &[name, format] : formatsByExtension) {
        if (extension == QLatin1String(name))
            return format;
    }
    return {};
}

QStringList imageExtensions()
{
    QStringList names;
    for (const auto &entry : formatsByExtension)
        names << QLatin1String(entry.first);
    return names;
}

QStringList layeredImageExtensions()
{
    return {"aseprite", "ase", "ora"};
}

bool hasPictureExtension(const QString &path)
{
    return formatOfExtension(path) || layeredImageExtensions().contains(QFileInfo(path).suffix().toLower());
}

} // namespace tw
