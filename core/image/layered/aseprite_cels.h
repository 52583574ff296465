#pragma once

#include "core/image/layered/layered_decoder.h"

#include <array>

namespace tw::codecs {

/// Pixels or tile numbers as an Aseprite file stores them.
struct AsepriteBlock {
    QByteArray stored;
    bool isPacked = true;
    qint64 columns = 0;
    qint64 rows = 0;
    int itemBytes = 0;

    [[nodiscard]] qint64 size() const { return columns * rows * itemBytes; }
};

struct AsepriteTileset {
    AsepriteBlock pixels; ///< The tiles, one below the other.
    QSize tile;
    bool zeroIsEmpty = true;
};

/// A cel that is not unpacked yet.
struct AsepriteCel {
    QPoint corner;
    AsepriteBlock block;
    std::optional<AsepriteTileset> tileset;
    std::array<quint32, 4> masks{}; ///< Of a tile's number, and of its flips in x, in y and across the diagonal.

    /// What it covers of the canvas.
    [[nodiscard]] QRect boxOn(QSize canvas) const;
    /// Nothing if it is damaged.
    [[nodiscard]] std::optional<Cel> unpacked(QSize canvas, Sample clear) const;
};

} // namespace tw::codecs
