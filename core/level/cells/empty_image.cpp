#include "core/level/cells/empty_image.h"

#include "core/base/limits.h"
#include "core/level/cells/cell_samples.h"

#include <algorithm>

namespace tw {

Result<CellImage> emptyCellImage(QSize size, const Legend &legend)
{
    const int scale = std::max(legend.scale, 1);
    TW_TRY(limits::checkImageSize(qint64{size.width()} * scale, qint64{size.height()} * scale, {}));
    ImageInfo info{.size = size * scale};
    if (std::ranges::any_of(legend.entries, &ColorKey::isIndex, &LegendEntry::key))
        info.palette = {placeholderColor(0)};
    const Sample empty = emptySample(info, legend);
    return CellImage{info, Raster(size, empty), scale};
}

} // namespace tw
