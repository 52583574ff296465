#pragma once

#include "core/base/json/json.h"
#include "core/legend/color_key.h"
#include "core/legend/play_settings.h"

#include <QRect>

namespace tw {

enum class Autotile { None, Edges, Blob, Quarters, Corners, Hex };
/// The point of the art that sits on the same point of the cell's box.
enum class ArtAnchor { Center, Bottom, BottomLeft, TopLeft };

/// What a sheet says about one of its pieces.
struct SheetPiece {
    struct Frame {
        int piece = 0;
        int milliseconds = 0;

        bool operator==(const Frame &) const = default;
    };

    Json properties = Json::object();
    PlayRole role;
    std::vector<Frame> animation;
    Json unknownFields = Json::object();

    bool operator==(const SheetPiece &) const = default;
};

/// How art is cut into pieces, which are numbered in reading order.
struct SheetCut {
    QSize size; ///< Of a piece. Not valid if the file leaves it out.
    int margin = 0;
    int spacing = 0;
    Json index; ///< A number, a variable such as "$r", or null. See Matcher::pieceOf().
    std::map<int, SheetPiece> pieces;
    Json unknownFields = Json::object();

    bool operator==(const SheetCut &) const = default;
};

/// The keys that say how an entry or an object type is drawn.
struct EntryArt {
    QString art; ///< As stored; see Legend::artPath().
    std::optional<QRect> frame;
    Autotile autotile = Autotile::None;
    std::optional<SheetCut> sheet;
    bool flips = false; ///< Alpha 248 to 255 says how the piece is turned.
    ArtAnchor anchor = ArtAnchor::Center;
    QPoint offset; ///< In pixels, added after the anchor.
    std::optional<QRgb> colorKey;
    std::optional<ColorKey> under; ///< The entry that is drawn first.
    bool draw = true;
    std::vector<int> order;     ///< For each piece of the standard autotile layout, the piece of this sheet.
    Json joins = Json::array(); ///< The values of other entries that count as neighbours.

    bool operator==(const EntryArt &) const = default;
};

} // namespace tw
