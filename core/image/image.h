#pragma once

#include "core/base/diagnostic.h"

#include <QImage>
#include <QSize>

#include <optional>
#include <span>
#include <vector>

namespace tw {

enum class ImageFormat { Png, Gif, Bmp, Tga, Tiff, WebP, Jpeg };

/// A pixel as its file stores it: a palette index in an indexed image, else a straight (not premultiplied) QRgb.
using Sample = quint32;

/// Everything about an image but its pixels.
struct ImageInfo {
    ImageFormat format = ImageFormat::Png;
    QSize size;
    /// Not empty for an indexed image, whose samples are always inside it. A grey PNG without alpha counts as one,
    /// with its stored samples as indices into a ramp.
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

    [[nodiscard]] bool isIndexed() const { return !palette.empty(); }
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
