#pragma once

#include "core/art/art_cache.h"
#include "core/art/sheet_grid.h"
#include "core/base/batch.h"
#include "core/legend/entry_art.h"

#include <map>

namespace tw {

/// Where the pieces of one entry's art are in a list: variation after variation, each with all its frames.
struct EntryPieces {
    int firstPiece = 0;
    int variations = 0; ///< 0 if it has no art, or none that can be read.
    int frames = 1;
    Autotile autotile = Autotile::None;
    bool isNumbered = false; ///< Its frames are a whole sheet, from which each cell picks one by number.

    /// The position picks the variation. -1 without art, and past the last frame.
    [[nodiscard]] int pieceAt(QPoint position, int frame = 0) const;
};

/// What names some art, for finding it and for messages.
struct ArtOwner {
    QString file; ///< The art's path is relative to it.
    QString label;
    /// The line of one of its keys, or 0. It is only asked for a message, so it may be slow.
    std::function<int(const char *key)> lineOf = [](const char *) { return 0; };
    bool picksByNumber = false; ///< Whether every piece of its sheet is wanted, and not only that of `index`.
};

/// Finds, checks, measures and cuts art, reading each file once. Art that fails is reported and left out.
class ArtReader {
public:
    struct Scaling {
        std::optional<int> tileSize;
        bool scalesImages = false; ///< Else `tileSize` is for Tile Files alone.
        std::optional<QSize> cell; ///< Of a sheet that gives no size.
    };

    ArtReader(const ArtCaches &caches, Progress &progress, const Scaling &scaling);

    void setScaling(const Scaling &scaling) { m_scaling = scaling; }
    /// Appends to `pieces`.
    EntryPieces read(const EntryArt &art, const ArtOwner &owner, std::vector<ArtPiece> &pieces);
    /// The cell that suits the first art that was read: a piece's size, or a Tile File's ground.
    [[nodiscard]] std::optional<QSize> firstCell() const { return m_firstCell; }

    Outcome outcome;
    /// The outcome as it is to be reported.
    Outcome finish();

private:
    struct Measured {
        ArtFile file;
        QSize ground; ///< Invalid unless it is a Tile File with one.
        Outcome outcome;
    };

    Result<QStringList> filesOf(const EntryArt &art, const ArtOwner &owner);
    const QStringList &namesIn(const QString &folder);
    void measure(QStringList paths);
    [[nodiscard]] Measured measureImage(const QString &path) const;
    Measured measureTile(const QString &path);
    Result<SheetGrid> gridOf(const EntryArt &art, const ArtOwner &owner, const ArtFile &file);
    Result<std::vector<ArtPiece>> cut(const EntryArt &art, const ArtOwner &owner, const ArtFile &file);

    std::shared_ptr<ArtCache> m_cache;
    AssetLibraries m_libraries;
    Progress &m_progress;
    Scaling m_scaling;
    QHash<QString, Measured> m_measured;
    std::map<QString, QStringList> m_listings;
    std::optional<QSize> m_firstCell;
};

/// The variations in a folder: its Tile Files if it has any, since packs keep rendered copies beside them, else its
/// images.
QStringList artFilesIn(const QString &folder);

/// As `4x3`.
QString pixelSizeText(QSize size);
/// The warning for a piece that a sheet of `count` pieces lacks.
Diagnostic missingPieceWarning(const QString &file, int line, const QString &label, int number, int count);

} // namespace tw
