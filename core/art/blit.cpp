#include "core/art/blit.h"

#include "core/image/compositor.h"
#include "core/image/linear_light.h"

#include <algorithm>

namespace tw {
namespace {

/// Calls `draw(run, skipped pixels, target, length)` for the part of each run that is on the picture.
template <typename Draw>
void forEachClippedRun(QImage &picture, const Sprite &sprite, QPoint topLeft, const Draw &draw)
{
    const QRect visible = sprite.bounds().translated(topLeft) & picture.rect();
    if (visible.isEmpty())
        return;
    const qsizetype stride = picture.bytesPerLine() / qsizetype{sizeof(QRgb)};
    QRgb *row = reinterpret_cast<QRgb *>(picture.scanLine(visible.top()));
    for (int y = visible.top(); y <= visible.bottom(); ++y, row += stride) {
        for (const Sprite::Run &run : sprite.runs(y - topLeft.y())) {
            const int start = topLeft.x() + run.x;
            const int from = std::max(start, visible.left());
            const int end = std::min(start + run.length, visible.right() + 1);
            if (from < end)
                draw(run, from - start, row + from, end - from);
        }
    }
}

/// The same as blendOver() where `below` is opaque, with all three channels in one multiplication.
QRgb blendOverOpaque(QRgb below, QRgb above)
{
    const auto spread = [](quint64 pixel) {
        return (pixel & 0xFF) | (pixel & 0xFF00) << 13 | (pixel & 0xFF0000) << 26;
    };
    constexpr quint64 halves = 2048 * (1 + (quint64{1} << 21) + (quint64{1} << 42));
    const quint64 weight = (qAlpha(above) * 255U * 4096 + 255 * 255 / 2) / (255 * 255);
    const quint64 sum = spread(above) * weight + spread(below) * (4096 - weight) + halves;
    return static_cast<QRgb>(0xFF000000 | (sum >> 12 & 0xFF) | (sum >> 25 & 0xFF00) | (sum >> 38 & 0xFF0000));
}

QRgb mixedOver(QRgb below, QRgb above, Mixing mixing)
{
    const int alpha = (qAlpha(above) * mixing.opacity + 127) / 255;
    if (alpha == 0)
        return below;
    const QRgb faded = (above & RGB_MASK) | static_cast<QRgb>(alpha) << 24;
    if (!mixing.inLinearLight || qAlpha(below) == 0 || alpha == 255)
        return blendOver(below, faded);
    const SrgbCurve &curve = SrgbCurve::tables();
    const Light over = curve.toLight(faded);
    return curve.toPixel(over + curve.toLight(below) * (1 - over.alpha));
}

} // namespace

QRgb blendOver(QRgb below, QRgb above)
{
    if (qAlpha(below) == 0 || qAlpha(above) == 255)
        return above;
    const int aboveShare = qAlpha(above) * 255;
    const int belowShare = qAlpha(below) * (255 - qAlpha(above));
    const int total = aboveShare + belowShare;
    // The usual case divides by a constant, which is several times quicker.
    constexpr int opaque = 255 * 255;
    const int weight =
        total == opaque ? (aboveShare * 4096 + opaque / 2) / opaque : (aboveShare * 4096 + total / 2) / total;
    const auto mix = [weight](int under, int over) { return (over * weight + under * (4096 - weight) + 2048) >> 12; };
    return qRgba(mix(qRed(below), qRed(above)), mix(qGreen(below), qGreen(above)), mix(qBlue(below), qBlue(above)),
                 (total + 127) / 255);
}

void blit(QImage &picture, const Sprite &sprite, QPoint topLeft, Mixing mixing)
{
    forEachClippedRun(picture, sprite, topLeft, [&](const Sprite::Run &run, int skipped, QRgb *target, int length) {
        const QRgb *source = sprite.pixels(run) + skipped;
        if (run.opaque && mixing.opacity == 255)
            std::copy_n(source, length, target);
        else if (mixing.opacity == 255 && !mixing.inLinearLight)
            std::transform(target, target + length, source, target, [](QRgb below, QRgb above) {
                return qAlpha(below) == 255 ? blendOverOpaque(below, above) : blendOver(below, above);
            });
        else
            std::transform(target, target + length, source, target,
                           [mixing](QRgb below, QRgb above) { return mixedOver(below, above, mixing); });
    });
}

void blitMapped(QImage &picture, const Sprite &sprite, const QTransform &toPicture, Mixing mixing)
{
    bool isInvertible = false;
    const QTransform toSprite =
        toPicture.inverted(&isInvertible) * QTransform::fromScale(sprite.size().width(), sprite.size().height());
    const QRect visible = (toPicture.mapRect(QRectF(0, 0, 1, 1)) & picture.rect()).toAlignedRect();
    const QRectF inside = sprite.bounds();
    for (int y = visible.top(); isInvertible && y <= visible.bottom(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(picture.scanLine(y));
        for (int x = visible.left(); x <= visible.right(); ++x) {
            // The nudge keeps a pixel that lies on a seam of the sprite on one side of it, wherever the picture starts.
            const QPointF from = toSprite.map(QPointF(x + 0.5, y + 0.5)) + QPointF(1e-6, 1e-6);
            if (!inside.contains(from))
                continue;
            const int column = static_cast<int>(from.x());
            const std::span<const Sprite::Run> runs = sprite.runs(static_cast<int>(from.y()));
            const auto run = std::ranges::upper_bound(runs, column, {},
                                                      [](const Sprite::Run &each) { return each.x + each.length; });
            if (run != runs.end() && run->x <= column)
                row[x] = mixedOver(row[x], sprite.pixels(*run)[column - run->x], mixing);
        }
    }
}

void blitShape(QImage &picture, const Sprite &shape, QPoint topLeft, QRgb color, Mixing mixing)
{
    forEachClippedRun(picture, shape, topLeft, [=](const Sprite::Run &, int, QRgb *target, int length) {
        if (qAlpha(color) == 255 && mixing.opacity == 255)
            std::fill_n(target, length, color);
        else
            std::transform(target, target + length, target,
                           [=](QRgb below) { return mixedOver(below, color, mixing); });
    });
}

void repeatEdges(QImage &sheet, const QRect &tile, int times)
{
    for (int y = tile.top() - times; times > 0 && y <= tile.bottom() + times; ++y) {
        const auto *from =
            reinterpret_cast<const QRgb *>(sheet.constScanLine(std::clamp(y, tile.top(), tile.bottom())));
        auto *row = reinterpret_cast<QRgb *>(sheet.scanLine(y));
        for (int x = tile.left() - times; x <= tile.right() + times; ++x)
            row[x] = from[std::clamp(x, tile.left(), tile.right())];
    }
}

QImage clearPicture(QSize size)
{
    QImage picture = allocatePicture(size);
    picture.fill(0);
    return picture;
}

} // namespace tw
