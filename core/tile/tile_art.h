#pragma once

#include "core/base/batch.h"
#include "core/image/compositor.h"
#include "core/tile/asset_library.h"
#include "core/tile/tile.h"

namespace tw {

/// The sprites of a tile, held so that it can be laid out again and again without touching the disk.
class TileArt {
public:
    struct Piece {
        SpritePtr sprite; ///< A stand-in, if there is a failure.
        int bottomOffset = 0;
        std::optional<Diagnostic> failure;
    };

    /// `placeholder` stands in for art that is missing or damaged.
    explicit TileArt(AssetLibraryPtr library, SpritePtr placeholder = {});

    [[nodiscard]] const AssetLibraryPtr &library() const { return m_library; }

    /// Loads on first use.
    Piece piece(const Asset &asset);
    /// Art whose file is there but cannot be read, perhaps because it is half written, looks as it did before.
    void keepLastGood(const TileArt &before);
    PlacedSprite place(const Element &element, QPoint elementOffset);
    /// Where the element stands, before the element offset. Its y is the element's depth.
    QPoint foot(const Element &element);

    /// Indices of the tile's elements, back to front.
    std::vector<int> drawingOrder(const Tile &tile);
    /// Its sprites are those of `order`, one for one.
    Composition compose(const Tile &tile, const std::vector<int> &order);
    Composition compose(const Tile &tile) { return compose(tile, drawingOrder(tile)); }

    /// What is wrong with the tile's art, by line of `file`, and the files and folders that its picture depends on.
    Outcome inspect(const Tile &tile, const QString &file);

private:
    AssetLibraryPtr m_library;
    SpritePtr m_placeholder;
    QHash<Asset, Piece> m_pieces;
};

} // namespace tw
