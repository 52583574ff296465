#pragma once

#include "core/formats/tiled/layer_tiles.h"

namespace tw {

/// The path that an export's own side files are named after.
QString ownSideFileStem(const QString &target);

/// The tiles of all of a level's layers on one set of sheets, of which those that levels can share come first.
class LevelTiles {
public:
    /// The level and the request outlive this.
    LevelTiles(const ResolvedLevel &level, const ExportRequest &request, Engine engine);

    TileSheets sheets;

    /// Adds the tiles that do not depend on the level's cells. Call it before any other is used.
    void addKnownTiles(const std::function<void()> &addTypeTiles);
    /// The layer has pieces.
    LayerTiles &of(const ResolvedLayer &layer) { return m_tiles.at(layer.layer->id); }
    /// A level of one empty cell with the same legend. Shared sheets are made from it, so that they are the same
    /// whichever layers a level has.
    [[nodiscard]] const ResolvedLevel &plainLevel() const { return m_plainLevel; }

    /// Adds a PNG of a picture layer to the files, since a game needs it beside the map and engines do not read every
    /// format that we do. Returns its path from the target.
    QString copyOfPicture(const ResolvedLayer &layer, ExportFiles &files);

private:
    const ResolvedLevel &m_level;
    ResolvedLevel m_plainLevel;
    const ExportRequest &m_request;
    Engine m_engine;
    std::map<LayerId, LayerTiles> m_tiles;
    std::map<QString, QString> m_pictures; ///< The copy of each.
};

} // namespace tw
