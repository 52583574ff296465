#pragma once

#include "ui/board/board_document.h"
#include "ui/legend/legend_controls.h"
#include "ui/panels/property.h"

namespace tw {

/// The route, the detection, the output and the files.
Properties boardProperties(BoardDocument &document);
/// Of the selected squares, of which there must be some. See FieldOwners::focus.
Properties squareProperties(BoardDocument &document, LegendControls &legend, const std::shared_ptr<QString> &focus);
/// Of the chosen legend entry, as a type of square.
Properties squareTypeProperties(BoardDocument &document, LegendControls &legend);

/// `image` is Board::pointMap or Board::backdrop; an empty path clears it.
void setBoardImage(BoardDocument &document, QString Board::*image, const QString &path);
/// A failure becomes a notice.
void setBoardLegend(BoardDocument &document, const QString &path);
void setReversed(BoardDocument &document, bool reversed);

QStringList boardImageFilters();

} // namespace tw
