#pragma once

#include "core/formats/ldtk/reader/ldtk_tilesets.h"
#include "core/legend/legend.h"

// LDtk's grids of values and of tiles as images, with the legends that read them.
namespace tw {

/// The colours that stand for the values of one IntGrid layer. They are LDtk's, moved a little where two are alike.
class LdtkValueColors {
public:
    /// `instances` are the layer's in all levels, which may hold values that the definition has lost.
    LdtkValueColors(LdtkNode layer, const std::vector<LdtkNode> &instances);

    [[nodiscard]] std::vector<LegendEntry> entries(bool areDrawn) const;
    [[nodiscard]] CellImage cellsOf(LdtkNode instance, QSize size) const;

private:
    void add(int value, const QString &name, QRgb color);

    std::vector<LegendEntry> m_entries;
    std::map<int, QRgb> m_colorOfValue;
    QSet<QRgb> m_taken;
};

/// The entry for a layer of tiles, whose values count the pieces from 1.
LegendEntry ldtkTileEntry(LdtkNode layer, const LdtkTileset &tileset);

struct LdtkTileStacks {
    std::vector<CellImage> planes; ///< From the bottom; at least one.
    qint64 leftOut = 0;            ///< Tiles that are not on the sheet or not in the level.
};

/// `tileset` may be null.
LdtkTileStacks ldtkTileStacks(LdtkNode instance, const LdtkTileset *tileset, QSize size, int grid);

} // namespace tw
