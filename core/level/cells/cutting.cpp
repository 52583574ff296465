#include "core/level/cells/cutting.h"

#include "core/level/cells/cell_samples.h"

#include <algorithm>

namespace tw {

std::optional<Clip> Cutting::samplesFor(ImageInfo &image, const Legend &legend) const
{
    if (info.palette == image.palette && info.colorKey == image.colorKey)
        return clip;
    constexpr size_t largestPalette = 1024;
    const auto keepsIndex = [&](Sample sample) {
        return info.isIndexed() && sample < image.palette.size() &&
               (image.palette[sample] == info.palette[sample] ||
                legend.indexOf(ColorKey::ofIndex(static_cast<int>(sample))) >= 0);
    };
    Clip converted{Raster(clip.cells.size(), 0), clip.mask, clip.corner};
    converted.cells.edit(clip.mask, [&](const Span &part, std::span<Sample> samples) {
        clip.cells.forEachRun(part.y, part.left, part.right, [&](Sample sample, int left, int right) {
            if (image.palette.size() <= largestPalette)
                std::ranges::fill(samples.subspan(left - part.left, right - left),
                                  keepsIndex(sample) ? sample : sampleForColor(image, legend, info.colorOf(sample)));
        });
    });
    return image.palette.size() <= largestPalette ? std::optional(converted) : std::nullopt;
}

} // namespace tw
