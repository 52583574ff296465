#pragma once

#include "core/base/random.h"
#include "core/tile/tile_art.h"

namespace tw {

/// Where an element can stand: on the ground's solid pixels or, without a ground, anywhere on the canvas.
class Footing {
public:
    Footing(const Tile &tile, TileArt &art);

    /// `foot` is as TileArt::foot() gives it.
    [[nodiscard]] bool holds(QPoint foot) const;

private:
    PlacedSprite m_ground;
    QRect m_canvas;
    QPoint m_elementOffset;
};

struct ScatterSettings {
    std::vector<Identifier> choices;
    Layer layer = Layer::Main;
    int radius = 80;
    int spacing = 50; ///< The least distance between the feet of a layer's elements.
    bool flip = true;
};

/// Fills the disc around `centre`, on the canvas, with evenly spaced new elements that stand on the ground and keep
/// their distance from those that the tile has.
std::vector<Element> scatter(const Tile &tile, TileArt &art, const ScatterSettings &settings, QPoint centre,
                             Random &random);

/// The sort index that puts a ground element in front of the others.
int frontSort(const Tile &tile);
QPoint randomPointInDisc(Random &random, int radius);
QPoint withinCoordinateLimit(QPoint position);

} // namespace tw
