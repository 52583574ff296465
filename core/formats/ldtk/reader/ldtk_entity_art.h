#pragma once

#include "core/formats/ldtk/reader/ldtk_tilesets.h"

namespace tw {

/// A rectangle of a tileset.
struct LdtkTileRect {
    int tileset = -1;
    QRect frame;

    /// From any of the forms that LDtk has had. Nothing for null.
    static std::optional<LdtkTileRect> of(LdtkNode rect);
    /// The tile of an entity definition.
    static std::optional<LdtkTileRect> ofDefinition(LdtkNode entity, const LdtkTilesets &tilesets);

    bool operator==(const LdtkTileRect &) const = default;
};

/// Makes art that shows an entity's tile as LDtk fits it into the entity's box.
class LdtkEntityArt {
public:
    struct Fitted {
        ImportedArt art;
        std::optional<QRect> frame;
        QPoint offset; ///< From the box's top left. Only uncropped art has one.
    };

    LdtkEntityArt(const LdtkTilesets &tilesets, ImportedProject &project) : m_tilesets(tilesets), m_project(project) {}

    /// Art that `isLook` will be stretched to the box. Nothing, with a warning, if it cannot be had.
    std::optional<Fitted> fit(LdtkNode entity, const LdtkTileRect &tile, QSize box, bool isLook);

private:
    const LdtkTilesets &m_tilesets;
    ImportedProject &m_project;
    std::map<std::vector<int>, ImportedArt> m_drawn;
};

} // namespace tw
