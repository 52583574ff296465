#pragma once

#include "core/image/sprite.h"

#include <QTransform>

// Pictures are straight Format_ARGB32, so that a pixel with nothing under it keeps its exact colour.
namespace tw {

/// How art is laid over what is there.
struct Mixing {
    int opacity = 255;
    bool inLinearLight = false; ///< Else on sRGB values, as game engines and Tiled blend.
};

QRgb blendOver(QRgb below, QRgb above);

/// Clipped to the picture.
void blit(QImage &picture, const Sprite &sprite, QPoint topLeft, Mixing mixing = {});

/// Stretched and turned, without smoothing. `toPicture` takes the square from (0, 0) to (1, 1) to where the sprite
/// goes.
void blitMapped(QImage &picture, const Sprite &sprite, const QTransform &toPicture, Mixing mixing = {});

/// Draws the sprite's visible pixels in one colour.
void blitShape(QImage &picture, const Sprite &shape, QPoint topLeft, QRgb color, Mixing mixing = {});

/// Where art goes to be centred on a box, from the box's top-left corner.
constexpr QPoint centringOffset(QSize box, QSize art)
{
    return {(box.width() - art.width()) >> 1, (box.height() - art.height()) >> 1};
}

/// Repeats the outermost pixels of a tile around it, so that smooth sampling finds no others there.
void repeatEdges(QImage &sheet, const QRect &tile, int times);

/// A picture with nothing on it yet.
QImage clearPicture(QSize size);

} // namespace tw
