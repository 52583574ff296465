#pragma once

#include "core/art/view/layer_pieces.h"

// Engines hold one tile a cell in each of their layers, so a layer's stacks are spread over planes.
namespace tw {

struct PlaneRules {
    /// The engine draws a plane row by row from left to right, whatever the grid's own order.
    bool inReadingOrder = false;
    /// Pieces that may not be in plane 0, which holds the cells' values. Overlays of a cell layer never are.
    std::function<bool(const PlacedPiece &)> needsUpperPlane;
};

/// Some rows of a layer.
struct PlaneBand {
    int top = 0;
    int rows = 0;
    PlacedPieces pieces;
    std::vector<int> planes; ///< Of each piece.
    int planeCount = 1;
    /// False if it would take too many planes to keep overlapping pieces in their order.
    bool keepsOrder = true;
};

/// Spreads a layer's pieces over as few planes as it takes for an engine that draws plane after plane to show the art
/// view. Several threads call `visit` at once, each band once. Painted objects are left out.
Status forEachPlaneBand(const ResolvedLayer &layer, ArtCache &cache, const PlaneRules &rules, Progress &progress,
                        const std::function<void(const PlaneBand &)> &visit);

} // namespace tw
