#pragma once

#include "core/base/progress.h"
#include "core/formats/ldtk/writer/ldtk_project.h"

namespace tw {

struct ListedObject;

bool hasAnyArt(const ResolvedLayer &layer);

/// Turns one level's objects into an LDtk project's entities.
class LdtkEntityMaker {
public:
    LdtkEntityMaker(LdtkProject &project, const LdtkLevel &level, bool drawsArt);

    /// Puts a layer's objects in `made`, and the art that sticks out of their boxes in `loose`.
    Status fill(const ResolvedLayer &layer, LdtkLayer &made, LdtkLayer &loose, const Progress &progress);

private:
    LdtkEntity entityOf(const ResolvedLayer &layer, const ListedObject &object);
    /// Gives the entity a tile, or else lays its art as tiles in `loose`.
    void addArt(LdtkEntity &entity, const std::vector<ObjectArt> &art, const QTransform &rotation, int grid,
                LdtkLayer &loose);

    LdtkProject &m_project;
    const LdtkLevel &m_level;
    const ResolvedLevel &m_resolved;
    bool m_drawsArt;
    std::map<std::tuple<const ArtPiece *, QRgb, int, int, int, int, int>, QRect> m_objectTiles;
};

} // namespace tw
