#pragma once

#include "core/art/art_cache.h"
#include "core/base/batch.h"
#include "core/legend/legend.h"

namespace tw {

/// What one editor or one batch shares while it draws.
struct ArtCaches {
    std::shared_ptr<ArtCache> pieces = std::make_shared<ArtCache>();
    std::shared_ptr<SpriteCache> tileSprites = std::make_shared<SpriteCache>();
};

/// Where an entry's pieces are: variation after variation, each with all its autotile frames.
struct EntryPieces {
    int firstPiece = 0;
    int variations = 0; ///< 0 if it has no art, or none that can be read.
    int frames = 1;
    Autotile autotile = Autotile::None;

    /// `shared` holds the Neighbour bits for autotiling.
    [[nodiscard]] int pieceAt(QPoint position, unsigned shared = 0) const;
};

constexpr QSize cellWithoutArt{16, 16};

/// A legend's art, found, checked and measured. The pixels come from `cache` when they are needed.
struct LegendArt {
    std::vector<EntryPieces> entries; ///< One for each of the legend's.
    std::vector<ArtPiece> pieces;
    QSize cell = cellWithoutArt;
    QSize largestPiece{0, 0};
    std::shared_ptr<ArtCache> cache;
    Outcome outcome;

    /// At its own size.
    [[nodiscard]] Result<SpritePtr> sprite(int piece) const
    {
        return cache->sprite(pieces[piece], pieces[piece].size());
    }
};

using LegendArtPtr = std::shared_ptr<const LegendArt>;

/// Reads every file, so it can take a while. Art that fails is reported in the outcome and left out.
LegendArtPtr loadLegendArt(const Legend &legend, const ArtCaches &caches, Progress &progress);

/// Whether loadLegendArt() would give the same for both.
bool hasSameArt(const Legend &left, const Legend &right);

/// The variations in a folder: its Tile Files if it has any, since packs keep rendered copies beside them, else its
/// images.
QStringList artFilesIn(const QString &folder);

} // namespace tw
