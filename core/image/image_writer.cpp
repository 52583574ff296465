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
    const bool holdsDeepGrey = info.format == ImageFormat::Png || info.format == ImageFormat::Tiff;
    const bool outgrown = info.palette.size() > 256 && !(holdsDeepGrey && codecs::isGreyRamp(info));
    if (outgrown && (info.format == ImageFormat::Png || info.isDeepGrey()))
        return encodeWithoutPalette(info, rows, file);
    codecs::Source source(info, rows, file);
    if (outgrown)
        return source.cannotHold(Tr::tr("a palette holds at most 256 colours"));
    switch (info.format) {
    case ImageFormat::Png:
        return codecs::writeLevelPng(source);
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
        return source.cannotHold(Tr::tr("JPEG cannot store colours exactly"));
    case ImageFormat::Aseprite:
    case ImageFormat::OpenRaster:
        break;
    }
    return source.cannotHold(Tr::tr("Aseprite and OpenRaster files are only read"));
}

} // namespace tw
