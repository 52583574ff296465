#pragma once

#include "core/board/markers/marker.h"

#include <QImage>

#include <array>

namespace tw {

/// A colour's difference from the background as lossy formats store it: brightness, which they keep well, and two
/// hues, which they blur and which therefore count for less.
struct Contrast {
    int light = 0;
    int blue = 0;
    int red = 0;

    static constexpr Contrast between(QRgb color, QRgb background)
    {
        const int r = qRed(color) - qRed(background);
        const int g = qGreen(color) - qGreen(background);
        const int b = qBlue(color) - qBlue(background);
        return {(77 * r + 150 * g + 29 * b) / 256, (-30 * r - 60 * g + 90 * b) / 256, (90 * r - 75 * g - 15 * b) / 256};
    }

    [[nodiscard]] constexpr int dot(Contrast other) const
    {
        return light * other.light + blue * other.blue + red * other.red;
    }
    [[nodiscard]] constexpr int squared() const { return dot(*this); }
    [[nodiscard]] constexpr int hueSquared() const { return blue * blue + red * red; }
    constexpr Contrast operator-(Contrast other) const
    {
        return {light - other.light, blue - other.blue, red - other.red};
    }
};

/// A running average of colours.
struct ColorMean {
    void add(QRgb color, qint64 weight = 1);
    [[nodiscard]] QRgb color() const;

    std::array<qint64, 3> sums{};
    qint64 count = 0;
};

/// The corner's colour without its noise, unless another colour covers more than half of the picture.
QRgb blurredBackground(const QImage &picture);
/// Whether a lossless picture has the many faint colours of one that was once compressed.
bool hasCompressionNoise(const QImage &picture, QRgb background);

/// Whether two measured colours were probably painted as one.
bool isSamePaint(QRgb first, QRgb second, QRgb background);

struct MeasuredPaint {
    QRgb color = 0;
    std::optional<QRgb> second;
};

/// The average of a marker's pixels or, if over a quarter of them are another paint, the average of each kind.
MeasuredPaint measurePaint(const std::vector<QRgb> &pixels, QRgb background);

/// Gives the markers that were painted in one colour the average of theirs.
void unifyBlurredColors(std::vector<Marker> &markers, QRgb background);

} // namespace tw
