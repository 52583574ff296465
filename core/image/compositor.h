#pragma once

#include "core/image/sprite.h"

namespace tw {

struct PlacedSprite {
    SpritePtr sprite; ///< Null draws nothing.
    QPoint topLeft;
    bool flipped = false; ///< Mirrored left to right within its box.

    /// Where its visible pixels are.
    [[nodiscard]] QRect bounds() const;
    [[nodiscard]] int alphaAt(QPoint point) const;
    /// The x of a run's left end.
    [[nodiscard]] int startOf(const Sprite::Run &run) const
    {
        return topLeft.x() + (flipped ? sprite->size().width() - run.x - run.length : run.x);
    }

    bool operator==(const PlacedSprite &) const = default;
};

/// Sprites between a base, which may also cut them to its shape, and an overlay, which is never cut.
struct Composition {
    QRect canvas;
    PlacedSprite base; ///< Never flipped.
    bool drawsBase = true;
    bool baseIsMask = false;
    std::vector<PlacedSprite> sprites; ///< Back to front.
    PlacedSprite overlay;
    /// How much still shows of what the mask or the canvas' edge cuts off.
    float cutOpacity = 0;

    bool operator==(const Composition &) const = default;
};

/// Blends in linear light and rounds once, at the end. The result is straight Format_ARGB32, 0 where empty; an area
/// has the same pixels as that part of the whole. Throws std::bad_alloc if the picture does not fit in memory.
QImage composite(const Composition &composition, const QRect &area);

/// An uninitialised Format_ARGB32 picture. Throws std::bad_alloc where QImage would be silently null.
QImage allocatePicture(QSize size);

} // namespace tw
