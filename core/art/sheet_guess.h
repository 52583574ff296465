#pragma once

#include "core/art/sheet_grid.h"

#include <QImage>

#include <optional>

namespace tw {

struct SheetGuess {
    SheetGrid grid;
    bool looksLikeSheet = false; ///< As opposed to one sprite.
};

/// How a picture is most likely cut, from its gutters and the edges between its pieces. `cell` is the size that the
/// pieces are expected to have, if there is one.
SheetGuess guessSheet(const QImage &picture, std::optional<QSize> cell);

} // namespace tw
