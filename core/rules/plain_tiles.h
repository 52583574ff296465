#pragma once

#include "core/level/cells/cell_image.h"
#include "core/rules/rule_evaluator.h"

namespace tw {

/// What rules drew, as cells that can be painted by hand.
struct PlainTiles {
    struct Plane {
        CellImage image;
        double opacity = 1;
    };

    /// An entry for the sheet, and one more for each offset that its pieces were put at.
    Legend legend;
    std::vector<Plane> planes; ///< Back to front: as few as keep overlapping tiles in their order.
};

/// `pieces` counts those of the sheet, and `legendPath` is where the legend will be stored.
Result<PlainTiles> plainTilesOf(const RuleEvaluator &evaluator, const CellImage &source, QSize cell, int pieces,
                                const QString &legendPath, int mostPlanes);

} // namespace tw
