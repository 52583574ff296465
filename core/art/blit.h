#pragma once

#include "core/image/sprite.h"

// Art is blended as game engines and Tiled blend it, on sRGB values. Pictures are straight Format_ARGB32, so that a
// pixel with nothing under it keeps its exact colour.
namespace tw {

QRgb blendOver(QRgb below, QRgb above);

/// Clipped to the picture.
void blit(QImage &picture, const Sprite &sprite, QPoint topLeft);

/// Draws the sprite's visible pixels in one colour.
void blitShape(QImage &picture, const Sprite &shape, QPoint topLeft, QRgb color);

/// Where art goes to be centred on a box, from the box's top-left corner.
constexpr QPoint centringOffset(QSize box, QSize art)
{
    return {(box.width() - art.width()) >> 1, (box.height() - art.height()) >> 1};
}

/// A picture with nothing on it yet.
QImage clearPicture(QSize size);

} // namespace tw
