#pragma once

#include "core/tile/identifier.h"

#include <QPoint>
#include <QSet>
#include <QSize>

#include <memory>
#include <vector>

namespace tw {

/// In drawing order.
enum class Layer { Ground, Main, Air };

struct Element {
    Identifier id;
    Layer layer = Layer::Main;
    QPoint position; ///< Of the picture's bottom centre.
    bool flipped = false;
    int sort = 0; ///< Orders the ground layer.
    /// Which element of the tile's source this stems from, so that its line keeps its form; -1 for a new one.
    int origin = -1;

    bool operator==(const Element &) const = default;
};

/// The values outside the element list, in the order of a Tile File.
enum class TileField {
    Version,
    Size,
    ElementOffset,
    GroundId,
    GroundPosition,
    GroundRender,
    BorderId,
    BorderPosition,
    MaskActive
};

struct TileSource;

struct Tile {
    QString version;
    QSize size;
    QPoint elementOffset;
    Identifier ground; ///< Empty for none, as is the border.
    QPoint groundPosition;
    bool groundRendered = true;
    Identifier border;
    QPoint borderPosition;
    bool maskActive = true;
    std::vector<Element> elements; ///< In file order, which settles ties in the drawing order.

    /// Written even if the source lacks them and they hold their defaults.
    QSet<TileField> stated;
    /// The text that this was read from, if any. Writing changes only what differs from it.
    std::shared_ptr<const TileSource> source;

    bool operator==(const Tile &) const = default;
};

} // namespace tw
