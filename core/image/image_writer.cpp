#include "core/image/image_writer.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/image/codecs/codecs.h"

namespace tw {
namespace {

/// No format has more than 256 indices, so such an image is stored by its colours.
Result<QByteArray> encodeWithoutPalette(const ImageInfo &info, const RowSource &rows, const QString &file)
{
    ImageInfo direct = info;
    direct.palette.clear();
    const auto colors = [&](int y, std::span<Sample> row) {
        rows(y, row);
        for (Sample &sample : row)
            sample = info.colorOf(sample);
    };
    return encodeImage(direct, colors, file);
}

} // namespace

Result<QByteArray> encodeImage(const ImageInfo &info, const RowSource &rows, const QString &file)
{
    if (info.size.isEmpty())
        return fail(file, Tr::tr("an image needs at least one pixel"));
    TW_TRY(limits::checkImageSize(info.size.width(), info.size.height(), file));
    if (info.palette.size() > 256 && info.format == ImageFormat::Png)
        return encodeWithoutPalette(info, rows, file);
    codecs::Source source(info, rows, file);
    if (info.palette.size() > 256)
        return source.cannotHold(Tr::tr("a palette holds at most 256 colours"));
    switch (info.format) {
    case ImageFormat::Png:
        return codecs::writePng(source);
    case ImageFormat::Gif:
        return codecs::writeGif(source);
    case ImageFormat::Bmp:
        return codecs::writeBmp(source);
    case ImageFormat::Tga:
        return codecs::writeTga(source);
    case ImageFormat::Tiff:
        return codecs::writeTiff(source);
    case ImageFormat::WebP:
        return codecs::writeWebp(source);
    case ImageFormat::Jpeg:
        break;
    }
    return source.cannotHold(Tr::tr("JPEG cannot store colours exactly"));
}

QByteArray encodePng(const QImage &picture, PngEffort effort)
{
    return codecs::writePicturePng(picture, effort);
}

} // namespace tw
