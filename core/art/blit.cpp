#include "core/art/blit.h"

#include "core/image/compositor.h"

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

void blit(QImage &picture, const Sprite &sprite, QPoint topLeft)
{
    forEachClippedRun(picture, sprite, topLeft, [&](const Sprite::Run &run, int skipped, QRgb *target, int length) {
        const QRgb *source = sprite.pixels(run) + skipped;
        if (run.opaque)
            std::copy_n(source, length, target);
        else
            std::transform(target, target + length, source, target,
                           [](QRgb below, QRgb above) { return blendOver(below, above); });
    });
}

void blitShape(QImage &picture, const Sprite &shape, QPoint topLeft, QRgb color)
{
    forEachClippedRun(picture, shape, topLeft, [color](const Sprite::Run &, int, QRgb *target, int length) {
        if (qAlpha(color) == 255)
            std::fill_n(target, length, color);
        else
            std::transform(target, target + length, target, [color](QRgb below) { return blendOver(below, color); });
    });
}

QImage clearPicture(QSize size)
{
    QImage picture = allocatePicture(size);
    picture.fill(0);
    return picture;
}

} // namespace tw
