#pragma once

#include "core/art/legend_art.h"
#include "core/level/loaded_level.h"

namespace tw {

struct RuleArt;

/// What a level is drawn with besides the art of its legends' entries and types.
struct LayerArt {
    struct Look {
        ArtPiece piece; ///< Missing if it could not be read.
        int turn = 0;
    };

    std::map<QString, ArtPiece> pictures;                    ///< By path.
    std::map<std::string, Look> looks;                       ///< By the text of an object's `look`.
    std::map<QString, std::shared_ptr<const RuleArt>> rules; ///< By rulesPathOf(); null if it could not be read.
    Outcome outcome;

    /// Null if it has none that can be drawn.
    [[nodiscard]] const Look *lookOf(const LevelObject &object) const;
};

using LayerArtPtr = std::shared_ptr<const LayerArt>;

/// All that a level is drawn with. What is not in it yet is drawn in colours, or left out.
struct LevelArt {
    std::map<QString, LegendArtPtr> legends; ///< By CellLayer::legendPath, so the level's own is under "".
    LayerArtPtr layers = std::make_shared<const LayerArt>();
    std::shared_ptr<ArtCache> cache;

    /// Of all the parts.
    [[nodiscard]] Outcome outcome() const;
};

/// The rule file of a rules layer, or of a cell layer's legend. Empty if there is none.
QString rulesPathOf(const LoadedLevel &source, const LevelLayer &layer);

/// These read every file, so they can take a while. Art that fails is reported in the outcome and left out.
LayerArtPtr loadLayerArt(const LoadedLevel &source, const ArtCaches &caches, Progress &progress);
LevelArt loadLevelArt(const LoadedLevel &source, const ArtCaches &caches, Progress &progress);

/// Whether loadLayerArt() would give the same for both. Quick when they share most of their objects.
bool hasSameLayerArt(const LoadedLevel &left, const LoadedLevel &right);

} // namespace tw
