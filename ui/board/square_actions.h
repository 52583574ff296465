#pragma once

#include "ui/board/board_document.h"
#include "ui/legend/legend_controls.h"

namespace tw {

// What menus, keys, tools and panels do to squares. Each is one undo step.

/// Applies `change` to each selected square.
void editSelection(BoardDocument &document, const QString &text, const std::function<void(BoardEdit &, int)> &change,
                   const QString &mergeKey = {});
void moveSelection(BoardDocument &document, QPoint by);
void deleteSelection(BoardDocument &document);
void setSelectionOnPath(BoardDocument &document, bool onPath);
void startAtSelection(BoardDocument &document);
void endAtSelection(BoardDocument &document);

void setSquareLink(BoardDocument &document, int from, int to, const QString &kind, bool oneWay);
void removeSquareLink(BoardDocument &document, int one, int other);
/// By a link, or for regions also by a border.
bool areJoined(const BoardResult &result, int one, int other);

/// The colour that a square takes with an entry. It keeps what the entry leaves open: a pattern's channels, and an
/// alpha that a field reads.
QRgb retypedColor(const BoardDocument &document, const LegendControls &legend, int entry, QRgb before);
void retypeSelection(BoardDocument &document, const LegendControls &legend, int entry);

/// Puts the selected squares, in their order, before this stop of the path.
void moveSelectionInOrder(BoardDocument &document, int beforeStop);
/// By one stop: -1 is earlier, 1 later.
void shiftSelectionInOrder(BoardDocument &document, int direction);
/// Pins the whole path row by row, from the corner nearest to the selected square, else to the start, else from the
/// bottom left.
void orderBackAndForth(BoardDocument &document);
/// Of the selected squares, or of all if none is.
void releaseOrder(BoardDocument &document);

void copySelection(const BoardDocument &document);
/// Around `at`, or else a little way from where they were copied.
void pasteSquares(BoardDocument &document, std::optional<QPoint> at);
void duplicateSelection(BoardDocument &document);

} // namespace tw
