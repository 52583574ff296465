#pragma once

#include "core/legend/legend.h"
#include "core/level/cells/cell_image.h"
#include "core/level/cells/clip.h"

#include <optional>

namespace tw {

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

} // namespace tw
