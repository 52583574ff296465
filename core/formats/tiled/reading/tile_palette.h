#pragma once

#include "core/formats/tiled/reading/tileset.h"
#include "core/legend/legend.h"

#include <span>

namespace tw::tiled {

/// The tilesets of one map by their first tile number, and the colours that stand for its tiles: a tile's number as
/// `rrggbb`, with its flips in the alpha.
class TilePalette {
public:
    TilePalette(SharedFiles &files, QString file, bool hasHexes)
        : m_files(files), m_file(std::move(file)), m_hasHexes(hasHexes)
    {
    }

    Status add(Node reference, QSize cell);

    struct Tile {
        const Tileset *tileset = nullptr;
        int id = 0;
    };
    /// Nothing if no tileset has it.
    [[nodiscard]] std::optional<Tile> find(quint32 gid) const;

    /// Turns a row of Tiled's numbers into colours, and notes which tiles are used.
    void paint(std::span<quint32> row);
    /// After the last row: refuses numbers that no colour can stand for, and tells of tiles that are missing.
    [[nodiscard]] Status finish() const;
    /// Whether a tile that is used reaches into another cell.
    [[nodiscard]] bool overlaps(QSize cell) const;

    [[nodiscard]] Result<std::vector<LegendEntry>> entries(QRgb tint) const;

private:
    static constexpr quint32 lastNumber = 0xEFFFFF; ///< The colours above are for turned hexes.

    QRgb colorOfRare(quint32 gid);
    Status addEntries(quint32 first, quint32 end, const Tileset &tileset, QRgb tint,
                      std::vector<LegendEntry> &entries) const;
    [[nodiscard]] std::vector<quint32> missingNumbers() const;

    SharedFiles &m_files;
    QString m_file;
    bool m_hasHexes;
    std::map<quint32, Tileset> m_tilesets;
    std::vector<uchar> m_used; ///< By number.
    std::map<quint32, QRgb> m_turned;
    bool m_isPastLimit = false;
};

} // namespace tw::tiled
