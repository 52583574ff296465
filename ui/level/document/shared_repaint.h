#pragma once

#include "ui/legend/legend_host.h"
#include "ui/level/document/level_document.h"

namespace tw {

struct RepaintedLevel {
    std::shared_ptr<LevelDocument> document;
    Level level;
};

/// Changes a legend and the cells of some levels as one step, which stands in the history of each. Undoing it in any of
/// them takes back all of it or, while a later edit is in the way, none. Saving the legend saves those levels too.
void pushSharedRepaint(const std::shared_ptr<LegendDocument> &legend, const KeyChange &change,
                       const std::vector<RepaintedLevel> &levels);

} // namespace tw
