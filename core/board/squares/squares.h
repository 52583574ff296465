#pragma once

#include "core/board/board.h"
#include "core/board/map_fit.h"
#include "core/board/route/route.h"
#include "core/legend/legend.h"

#include <map>

namespace tw {

/// What the squares of one colour have in common.
struct SquareType {
    QRgb color = 0;
    std::vector<int> entries; ///< Of the legend; several only for patterns.
    QString name;             ///< The output's `type`, as text.
    Json properties;          ///< `type`, the legend's object and the fields.
    bool offPath = false;
    bool unknown = false; ///< There is a legend, and it has no entry for this colour.
};

struct Square {
    QRect box;
    QPoint position; ///< The box's anchor.
    int type = 0;
    bool onPath = true;
    int marker = -1;     ///< In the scan; -1 for a square that was added.
    int correction = -1; ///< In the board.
    int next = -1;       ///< The square that the user put straight after it, before the route is reversed.
    int id = 0;          ///< Every square has one, whether it is exported or not.

    [[nodiscard]] QPoint center() const { return centerOf(box); }
};

struct PlacedLink {
    SquareLink link;
    int from = 0; ///< Squares.
    int to = 0;
    bool isDrawn = false; ///< A line of the point map joins them too.
};

/// A board's squares and their order: all that an export needs.
struct BoardResult {
    QSize size; ///< The point map's, else the backdrop's, else enough for the squares.
    std::vector<SquareType> types;
    std::vector<Square> squares; ///< In reading order of their positions, or of regions' first pixels.
    Route path;                  ///< Indices of squares; in reading order until routed.
    std::vector<int> others;     ///< Those off the path, in reading order.
    bool closed = false;
    bool hasOthers = false; ///< Whether the output has the list, even if it is empty.
    bool withSize = false;
    Diagnostics warnings;

    bool hasIds = false;
    bool hasLinks = false;         ///< Whether the output has the list, even if it is empty.
    std::vector<PlacedLink> links; ///< By their ids.
    std::map<int, Json> ownFields; ///< By Square::correction.
    RegionShapes regions;          ///< By Square::marker. Null unless the squares are regions, which have no route.
    std::vector<qint64> areas;     ///< The same.
    std::vector<std::vector<int>> neighbours; ///< Of each region, with the links. By their ids.

    MapFit fit; ///< What the board's places were moved by.
    QList<KnownMarker> markers;
    int lastId = 0;
    int start = -1; ///< The squares that the options name.
    int end = -1;

    [[nodiscard]] const SquareType &typeOf(const Square &square) const { return types[square.type]; }
    /// One of `squares` as it is exported: `x`, `y`, `type` and the rest.
    [[nodiscard]] Json toJson(const Square &square) const;
    /// Its `type` and its fields, from the legend, its colour and the board.
    [[nodiscard]] Json fieldsOf(const Square &square) const;
    /// Its `name` field, else its type.
    [[nodiscard]] QString labelOf(const Square &square) const;
    /// Null unless it is a region of the map.
    [[nodiscard]] const RegionShape *shapeOf(const Square &square) const
    {
        return regions && square.marker >= 0 ? &(*regions)[square.marker] : nullptr;
    }
    /// Of every square.
    [[nodiscard]] std::vector<QPoint> centers() const;
    [[nodiscard]] std::vector<QPoint> positionsOf(const std::vector<int> &indices) const;
};

/// Applies the corrections and the legend, which may be null, to the markers. The path is not yet routed.
Result<BoardResult> placeSquares(const Board &board, const Scan &scan, const Legend *legend);

} // namespace tw
