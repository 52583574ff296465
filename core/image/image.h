#pragma once

#include "core/base/diagnostic.h"

#include <QImage>
#include <QList>
#include <QSize>

#include <optional>
#include <span>
#include <vector>

namespace tw {

/// Recovery copies store these numbers.
enum class ImageFormat { Png, Gif, Bmp, Tga, Tiff, WebP, Jpeg, Aseprite, OpenRaster };

/// A pixel as its file stores it: a palette index in an indexed image, else a straight (not premultiplied) QRgb.
using Sample = quint32;

struct PngChunk {
    QByteArray name;
    QByteArray data;

    bool operator==(const PngChunk &) const = default;
};

/// One layer of an Aseprite or OpenRaster file.
struct ImagePart {
    QString name;        ///< A second layer of one name is `NAME 2`.
    bool visible = true; ///< With the groups that it is in.
    double opacity = 1;  ///< The same. It is not in the part's samples.

    bool operator==(const ImagePart &) const = default;
};

/// Everything about an image but its pixels.
struct ImageInfo {
    ImageFormat format = ImageFormat::Png;
    QSize size;
    /// Not empty for an indexed image, whose samples are always inside it. A grey PNG or 16-bit grey TIFF
    /// without alpha counts as one, with its stored samples as indices into a ramp.
    std::vector<QRgb> palette;
    bool grey = false;     ///< Stored as grey, so the palette cannot take other colours.
    bool hasAlpha = false; ///< Stored with an alpha channel, a colour key or transparent palette entries.
    int bitDepth = 8;      ///< Of a stored channel or index.
    /// The tRNS colour of an RGB PNG. Its pixels are read with alpha 0 and their RGB kept.
    std::optional<QRgb> colorKey;
    bool lossy = false;
    bool animated = false; ///< Only the first frame is read.
    bool packed = false;   ///< A TGA or TIFF that is compressed, which not every game can read.
    bool topDown = false;  ///< A TGA whose top row is stored first; simple loaders assume one order.
    /// A PNG's texts, resolution and colour profile. They change no sample, and are written again with it.
    QList<PngChunk> extraChunks;

    [[nodiscard]] bool isIndexed() const { return !palette.empty(); }
    /// Whether the samples are all 16 bits of a grey image. Each shows as its high byte.
    [[nodiscard]] bool isDeepGrey() const { return grey && bitDepth == 16 && isIndexed(); }
    /// Such a file has parts, and is never written.
    [[nodiscard]] bool isLayered() const
    {
        return format == ImageFormat::Aseprite || format == ImageFormat::OpenRaster;
    }
    [[nodiscard]] QRgb colorOf(Sample sample) const { return palette.empty() ? sample : palette[sample]; }

    bool operator==(const ImageInfo &) const = default;
};

struct Image {
    ImageInfo info;
    std::vector<Sample> samples; ///< In reading order.
    Diagnostics warnings;

    [[nodiscard]] std::span<const Sample> row(int y) const
    {
        const auto width = static_cast<size_t>(info.size.width());
        return std::span(samples).subspan(y * width, width);
    }

    /// As Format_ARGB32, which is straight too.
    [[nodiscard]] QImage toQImage() const;
};

} // namespace tw
