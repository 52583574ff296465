#pragma once

#include "core/legend/legend.h"
#include "core/level/cells/cell_image.h"
#include "core/level/cells/clip.h"

namespace tw {

class Jobs;

/// Cells away from their level, on the clipboard or as a stamp, with the palette that their samples refer to.
struct Cutting {
    ImageInfo info;
    Clip clip;

    static Cutting of(const CellImage &level, const CellSet &cells)
    {
        return {level.info, Clip::of(level.cells, cells)};
    }

    /// The same cells as samples of another image, whose palette may have to grow. None if they have far too many
    /// colours for a palette.
    [[nodiscard]] std::optional<Clip> samplesFor(ImageInfo &image, const Legend &legend) const;
};

/// Other programs get an image of one pixel a cell; Tilewright also gets the exact samples, the shape and its place.
void copyToClipboard(const Cutting &cutting, Jobs &jobs);
/// Transparent pixels from other programs are left out of the shape.
Result<Cutting> cuttingOnClipboard(Jobs &jobs);

} // namespace tw
