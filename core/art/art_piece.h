#pragma once

#include "core/legend/play_settings.h"
#include "core/tile/asset_library.h"

#include <array>

namespace tw {

/// How a piece is turned, as bits. The swap comes first.
enum TurnBit { MirrorX = 1, MirrorY = 2, SwapXY = 4 };

constexpr QSize turnedSize(QSize size, int turn)
{
    return (turn & SwapXY) != 0 ? size.transposed() : size;
}

/// An image or a Tile File as it was at one time.
struct ArtFile {
    QString path;
    quint64 version = 0;     ///< A hash of the paths and stamps of the file and of all that it is drawn from.
    QSize size;              ///< For a Tile File, after `tile_size`.
    AssetLibraryPtr library; ///< Set for a Tile File.
};

struct PieceDetails;

/// One picture that a cell or an object can show.
struct ArtPiece {
    ArtFile file;
    QRect frame;  ///< Empty for a piece that its sheet lacks.
    QSize scaled; ///< Valid if it is not drawn at the size of its frame.
    std::optional<QRgb> colorKey;
    /// For a piece that is put together from four frames: their top left corners, in reading order.
    std::optional<std::array<QPoint, 4>> quarters;
    std::shared_ptr<const PieceDetails> details; ///< Null unless its sheet says something about it.

    [[nodiscard]] QSize size() const { return scaled.isValid() ? scaled : frame.size(); }
    [[nodiscard]] bool isMissing() const { return frame.isEmpty(); }
    /// The same for pieces that are cut alike from the same version of a file, in every run of the program.
    [[nodiscard]] quint64 identity() const;
    /// The frame of its animation at this time, or itself. Lowers `untilNext` to when that changes.
    [[nodiscard]] const ArtPiece &shownAt(qint64 milliseconds, int &untilNext) const;
};

struct PieceDetails {
    struct Frame {
        ArtPiece piece;
        int milliseconds = 0;
    };

    Json properties = Json::object();
    PlayRole role;
    std::vector<Frame> animation;
};

} // namespace tw
