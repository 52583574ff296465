#pragma once

#include "core/art/sheet_grid.h"
#include "core/legend/entry_art.h"

#include <QImage>

#include <optional>

class QWidget;

namespace tw {

/// How a picture is to be cut and used.
struct SheetUse {
    enum class Kind { Pieces, Autotiles, OnePicture };

    SheetGrid grid;
    Kind kind = Kind::Pieces;
    Autotile autotile = Autotile::None;
    bool flips = true;
};

/// Starts from `guess`, and gives nothing on Cancel. `entry` is the label of the entry that gets the picture unless it
/// is cut into pieces; empty if that is a new one too.
std::optional<SheetUse> askSheetUse(QWidget *parent, const QImage &picture, const QString &fileName,
                                    const SheetUse &guess, const QString &entry);

} // namespace tw
