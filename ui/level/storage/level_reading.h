#pragma once

#include "core/level/level.h"
#include "ui/legend/legend_document.h"
#include "ui/level/storage/image_file.h"

namespace tw {

/// All that a level's document is made from.
struct ReadLevel {
    Level level;
    ImageFiles images;
    std::shared_ptr<LegendDocument> legend;
    std::vector<std::shared_ptr<LegendDocument>> layerLegends;
    std::vector<Notice> notices;
    bool legendIsProposed = false;
};

/// Reads a bare image, a level file, a layered image or the recovery copy of any, while the window stays alive.
/// `current` is the legend of a level that is being reloaded, which stays unless the file names another.
Result<ReadLevel> readLevel(Workspace &workspace, const DocumentSource &source,
                            const std::shared_ptr<LegendDocument> &current = {});

/// A layer's image at one pixel a cell, from the bytes of its file.
Result<CellImage> decodeLayerImage(const QByteArray &bytes, const CellLayer &layer, Progress &progress);

} // namespace tw
