#pragma once

#include "core/formats/ldtk/reader/ldtk_cells.h"
#include "core/formats/ldtk/reader/ldtk_entity_reader.h"
#include "core/formats/ldtk/reader/ldtk_source.h"

namespace tw {

/// Turns the layers of LDtk's levels into ours, and makes the legends and rule files that they share.
class LdtkLayerReader {
public:
    LdtkLayerReader(const LdtkSource &source, const LdtkTilesets &tilesets, ImportedProject &project);

    /// The side of the main layer's cells.
    [[nodiscard]] int grid() const { return m_grid; }
    /// What the legend puts behind every level.
    [[nodiscard]] QRgb background() const;
    [[nodiscard]] LdtkEntityReader &entities() { return m_entities; }

    /// Without its background.
    Result<Level> read(const LdtkSource::SavedLevel &saved, const QString &name);

private:
    /// A layer's definition and its tileset, since each instance may choose another.
    using Key = std::pair<int, const LdtkTileset *>;
    struct Reading {
        const LdtkSource::SavedLevel &saved;
        QString name;
        Level level;
        QSize size;                        ///< Of the main layer.
        std::map<int, LayerId> idsByUid;   ///< Of the IntGrid layers.
        std::map<LayerId, int> sourceUids; ///< Of the rules layers.
    };

    [[nodiscard]] const LdtkTileset *tilesetOf(LdtkNode definition, LdtkNode instance) const;
    [[nodiscard]] LdtkNode valuesFor(LdtkNode definition) const;
    [[nodiscard]] QSize sizeIn(const Reading &reading, LdtkNode definition, LdtkNode instance) const;
    const LdtkValueColors &colorsOf(LdtkNode definition);
    QString legendOf(LdtkNode definition, const LdtkTileset *tileset);
    /// Empty for a layer without rules.
    QString rulesOf(LdtkNode definition, const LdtkTileset *tileset);
    /// For each instance that uses the tileset.
    std::map<const Json *, qint64> countOtherTiles(const RuleSet &rules, LdtkNode definition,
                                                   const LdtkTileset &tileset);

    void addLayer(Reading &reading, LdtkNode instance);
    void addCells(Reading &reading, LevelLayer layer, CellLayer cells, LdtkNode definition, const LdtkTileset *tileset);
    void addSavedTiles(Reading &reading, LevelLayer layer, LdtkNode instance, const LdtkTileset *tileset);
    void lose(const Reading &reading, const LevelLayer &layer, const QString &cause);

    const LdtkSource &m_source;
    const LdtkTilesets &m_tilesets;
    ImportedProject &m_project;
    LdtkNode m_main;
    int m_grid;
    LdtkEntityReader m_entities;
    std::map<int, LdtkValueColors> m_colors;
    std::map<Key, QString> m_legends;
    std::map<Key, QString> m_rules;
    std::map<const Json *, qint64> m_otherTiles; ///< By layer instance.
};

} // namespace tw
