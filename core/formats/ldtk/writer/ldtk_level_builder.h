#pragma once

#include "core/art/view/layer_pieces.h"
#include "core/formats/export_job.h"
#include "core/formats/ldtk/writer/ldtk_project.h"

namespace tw {

struct ListedObject;

/// Adds one level's layers to an LDtk project.
class LdtkLevelBuilder {
public:
    LdtkLevelBuilder(LdtkProject &project, LdtkLevel &level, ExportJob &job);

    /// Comes first for all levels, so that they agree on the numbers of values.
    void addValues();
    Status addLayers();

private:
    using Traits = LdtkLayerDefinition::Traits;

    [[nodiscard]] bool isWanted(const ResolvedLayer &layer) const;
    [[nodiscard]] const ResolvedLayer &sourceOf(const ResolvedLayer &rules) const;
    [[nodiscard]] bool isSource(const ResolvedLayer &layer) const;
    [[nodiscard]] bool holdsOnlyTiles(const ResolvedLayer &layer) const;
    [[nodiscard]] bool showsOnlyColors(const ResolvedLayer &layer) const;
    [[nodiscard]] Traits traitsOf(const ResolvedLayer &layer, const char *type, const QString &name) const;
    LdtkValues &valuesOf(const ResolvedLayer &layer);
    LdtkSheet &sheetOf(std::span<const ArtPiece> pieces, int side, bool keepsColumns);

    /// The definition with these traits that comes after the last one used, made if need be.
    LdtkLayerDefinition &definitionOf(const Traits &traits);
    LdtkLayerDefinition &put(const ResolvedLayer &from, const Traits &traits, LdtkLayer layer);
    /// The layer's rules as LDtk's, if it can hold them.
    std::optional<LdtkRules> rulesOf(const ResolvedLayer &layer, const Traits &traits);
    LdtkLayer tilesOfRules(const ResolvedLayer &layer);
    Result<LdtkLayer> tilesOf(const ResolvedLayer &layer, bool withRules);

    Status addCells(const ResolvedLayer &layer);
    Status addRules(const ResolvedLayer &layer);
    void addPicture(const ResolvedLayer &layer);
    Status addObjects(const ResolvedLayer &layer, const QString &name);
    LdtkEntity entityOf(const ResolvedLayer &layer, const ListedObject &object);
    /// Gives the entity a tile, or else lays its art as tiles in `loose`.
    void addArt(LdtkEntity &entity, const std::vector<ObjectArt> &art, const QTransform &rotation, int grid,
                LdtkLayer &loose);

    LdtkProject &m_project;
    LdtkLevel &m_level;
    const ResolvedLevel &m_resolved;
    ExportJob &m_job;
    bool m_isBare;
    bool m_drawsArt;
    std::list<LdtkLayerDefinition>::iterator m_next; ///< After the last definition used.
    std::map<LayerId, LdtkLayerDefinition *> m_valueLayers;
    std::map<LdtkLayerDefinition *, LayerId> m_sources;
    std::map<std::tuple<const ArtPiece *, QRgb, int, int, int, int, int>, QRect> m_objectTiles;
};

} // namespace tw
