#pragma once

#include "core/base/random.h"
#include "core/tile/tile_art.h"

namespace tw {

// Each of these stays within the asset's pack and group, and gives its own identifier if there is nothing to choose.

Identifier randomMember(const AssetLibrary &library, const Asset &asset, Random &random);
/// Never the same one.
Identifier otherMember(const AssetLibrary &library, const Asset &asset, Random &random);
/// In natural order, and round from the last to the first.
Identifier nextMember(const AssetLibrary &library, const Asset &asset);

struct VariationSettings {
    int count = 4;
    int jitter = 20; ///< The furthest that an element moves, in pixels.
    bool flip = true;
    quint64 seed = 1;
    std::vector<int> kept; ///< The rows of the elements to leave alone, ascending.
};

/// The tile with other members of the same groups, moved a little. What stood on the ground still does.
Tile makeVariation(Tile tile, TileArt &art, const VariationSettings &settings, int number);

struct Variation {
    QString path;
    Tile tile;
};

/// Variations that differ from each other, from the tile and from every tile in its folder; fewer than asked if no more
/// can be found. Their paths are free, and carry on the numbering: forest_0 gives forest_1, forest_2 and so on.
std::vector<Variation> planVariations(const Tile &tile, const QString &tilePath, TileArt &art,
                                      const VariationSettings &settings, const Progress &progress);

} // namespace tw
