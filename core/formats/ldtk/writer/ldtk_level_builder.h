#pragma once

#include "core/art/view/layer_pieces.h"
#include "core/formats/export_job.h"
#include "core/formats/ldtk/writer/ldtk_entity_maker.h"

namespace tw {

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

    LdtkProject &m_project;
    LdtkLevel &m_level;
    const ResolvedLevel &m_resolved;
    ExportJob &m_job;
    bool m_isBare;
    bool m_drawsArt;
    LdtkEntityMaker m_entityMaker;
    std::list<LdtkLayerDefinition>::iterator m_next; ///< After the last definition used.
    std::map<LayerId, LdtkLayerDefinition *> m_valueLayers;
    std::map<LdtkLayerDefinition *, LayerId> m_sources;
};

} // namespace tw
