#include "core/board/markers/blurred_palette.h"

#include <QSet>

#include <cmath>
#include <numeric>
#include <span>

namespace tw {
namespace {

/// Visits about a million pixels at most, which is plenty for a majority or a median.
template <typename Visit>
void samplePixels(const QImage &picture, const Visit &visit)
{
    const qint64 count = qint64{picture.width()} * picture.height();
    const auto *pixels = reinterpret_cast<const QRgb *>(picture.constBits());
    for (qint64 at = 0; at < count; at += (count >> 20) | 1)
        visit(qAlpha(pixels[at]) == 0 ? 0 : pixels[at]);
}

/// Channel by channel, of the pixels within `reach` of a colour.
QRgb medianNear(const QImage &picture, QRgb center, int reach)
{
    std::array<std::array<int, 256>, 4> counts{};
    int total = 0;
    samplePixels(picture, [&](QRgb color) {
        if (channelDistance(color, center) > reach)
            return;
        ++total;
        for (int channel = 0; channel < 4; ++channel)
            ++counts[channel][color >> 8 * channel & 0xFF];
    });
    QRgb median = 0;
    for (int channel = 0; channel < 4; ++channel) {
        QRgb level = 0;
        for (int seen = counts[channel][0]; 2 * seen < total;)
            seen += counts[channel][++level];
        median |= level << 8 * channel;
    }
    return median;
}

/// 1 is as far as compression moves a colour: little in brightness, and in hue more the more there is of it.
double paintDistance(QRgb first, QRgb second, QRgb background)
{
    const Contrast gap = Contrast::between(first, second);
    const double hue = std::sqrt(std::max(Contrast::between(first, background).hueSquared(),
                                          Contrast::between(second, background).hueSquared()));
    const double lightSlack = 13 + 0.04 * hue;
    const double hueSlack = 12 + 0.14 * hue;
    return gap.light * gap.light / (lightSlack * lightSlack) + gap.hueSquared() / (hueSlack * hueSlack);
}

int nearestPaint(const std::vector<ColorMean> &paints, QRgb color, QRgb background)
{
    int nearest = -1;
    double least = 1;
    for (int i = 0; i < std::ssize(paints); ++i) {
        const double distance = paints[i].count > 0 ? paintDistance(paints[i].color(), color, background) : least;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/// An early outlier can start a group of its own, whose average then drifts towards another's.
void mergeClosePaints(std::vector<ColorMean> &paints, std::vector<int> &mergedInto, QRgb background)
{
    mergedInto.resize(paints.size());
    std::iota(mergedInto.begin(), mergedInto.end(), 0);
    for (int i = static_cast<int>(paints.size()) - 1; i >= 0; --i) {
        const ColorMean paint = std::exchange(paints[i], {});
        const int other = nearestPaint(paints, paint.color(), background);
        paints[other < 0 ? i : other].add(paint.color(), paint.count);
        if (other >= 0)
            std::ranges::replace(mergedInto, i, other);
    }
}

} // namespace

void ColorMean::add(QRgb color, qint64 weight)
{
    sums[0] += weight * qRed(color);
    sums[1] += weight * qGreen(color);
    sums[2] += weight * qBlue(color);
    count += weight;
}

QRgb ColorMean::color() const
{
    const auto mean = [this](int channel) { return static_cast<int>((sums[channel] + count / 2) / count); };
    return qRgb(mean(0), mean(1), mean(2));
}

QRgb blurredBackground(const QImage &picture)
{
    const QRgb median = medianNear(picture, 0, 255);
    int lead = 0;
    samplePixels(picture, [&](QRgb color) { lead += channelDistance(color, median) <= clearDifference ? 1 : -1; });
    const QRgb corner = picture.pixel(0, 0);
    return medianNear(picture, lead > 0 ? median : qAlpha(corner) == 0 ? 0 : corner, clearDifference);
}

bool hasCompressionNoise(const QImage &picture, QRgb background)
{
    constexpr int faint = 6;
    QSet<QRgb> faintColors;
    qint64 faintPixels = 0;
    qint64 markedPixels = 0;
    const auto *pixels = reinterpret_cast<const QRgb *>(picture.constBits());
    for (const QRgb color : std::span(pixels, picture.sizeInBytes() / sizeof(QRgb))) {
        if (color == background || qAlpha(color) == 0)
            continue;
        ++markedPixels;
        if (channelDistance(color, background) <= faint) {
            ++faintPixels;
            faintColors.insert(color);
        }
    }
    return faintColors.size() > faint && 10 * faintPixels > markedPixels;
}

bool isSamePaint(QRgb first, QRgb second, QRgb background)
{
    return paintDistance(first, second, background) < 1;
}

MeasuredPaint measurePaint(const std::vector<QRgb> &pixels, QRgb background)
{
    ColorMean all;
    for (const QRgb pixel : pixels)
        all.add(pixel);
    const QRgb mean = all.color();
    // In a small marker, the blur alone can make two shades.
    constexpr size_t fewestToSplit = 48;
    if (pixels.size() < fewestToSplit)
        return {mean};
    const auto offset = [mean](QRgb pixel) { return Contrast::between(pixel, mean); };
    const Contrast axis = offset(std::ranges::max(pixels, {}, [&](QRgb pixel) { return offset(pixel).squared(); }));
    std::array<ColorMean, 2> sides;
    for (const QRgb pixel : pixels)
        sides[offset(pixel).dot(axis) > 0 ? 1 : 0].add(pixel);
    const auto [fewer, more] = std::ranges::minmax(sides, {}, &ColorMean::count);
    if (4 * fewer.count <= all.count || paintDistance(fewer.color(), more.color(), background) < 4)
        return {mean};
    return {more.color(), fewer.color()};
}

void unifyBlurredColors(std::vector<Marker> &markers, QRgb background)
{
    std::vector<ColorMean> paints;
    std::vector<int> paintOf;
    for (const Marker &marker : markers) {
        int paint = nearestPaint(paints, marker.color, background);
        if (paint < 0) {
            paint = static_cast<int>(paints.size());
            paints.emplace_back();
        }
        paints[paint].add(marker.color);
        paintOf.push_back(paint);
    }
    std::vector<int> mergedInto;
    mergeClosePaints(paints, mergedInto, background);
    for (size_t i = 0; i < markers.size(); ++i) {
        markers[i].color = (paints[mergedInto[paintOf[i]]].color() & RGB_MASK) | (markers[i].color & ~RGB_MASK);
        markers[i].paletteIndex = -1;
    }
}

} // namespace tw
