#pragma once

#include "core/art/art_reader.h"
#include "core/legend/legend.h"

namespace tw {

constexpr QSize cellWithoutArt{16, 16};

/// A legend's art, found, checked and measured. The pixels come from `cache` when they are needed.
struct LegendArt {
    std::vector<EntryPieces> entries; ///< One for each of the legend's.
    std::vector<EntryPieces> types;   ///< The same for its object types.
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
    /// The piece that stands for an entry or a type in a list; null if it has no art.
    [[nodiscard]] const ArtPiece *typicalPiece(const EntryPieces &owner) const;
};

using LegendArtPtr = std::shared_ptr<const LegendArt>;

/// Reads every file, so it can take a while. Art that fails is reported in the outcome and left out.
LegendArtPtr loadLegendArt(const Legend &legend, const ArtCaches &caches, Progress &progress);

/// Whether loadLegendArt() would give the same for both.
bool hasSameArt(const Legend &left, const Legend &right);
/// Whether two entries are cut into the same pieces, if their art is the same file.
bool isCutAlike(const LegendEntry &left, const LegendEntry &right);
bool isCutAlike(const EntryArt &left, const EntryArt &right);

/// A legend keeps no lines, so this reads its file again: it is for messages. 0 if the key is not there.
class LegendLines {
public:
    explicit LegendLines(const Legend &legend) : m_path(legend.path) {}

    int of(const LegendEntry &entry, const char *key);
    int of(const ObjectType &type, const char *key);

private:
    const JsonFile &file();

    QString m_path;
    std::optional<JsonFile> m_file;
    QHash<ColorKey, std::string> m_spelledKeys;
};

} // namespace tw
