#pragma once

#include "core/formats/import/imported_project.h"
#include "core/formats/ldtk/reader/ldtk_node.h"
#include "core/rules/rule_evaluator.h"

#include <map>

namespace tw {

/// An LDtk tileset as a sheet in the new project.
struct LdtkTileset {
    QString name;
    ImportedArt art;
    QImage picture;
    SheetCut cut;
    RuleSheet sheet;
    int savedColumns = 1; ///< When LDtk numbered the tiles. The image may have grown since.

    [[nodiscard]] int side() const { return cut.size.width(); }
    [[nodiscard]] int pieceOfId(int tileId) const;
    /// Of a tile in a layer. -1 if it is not on the sheet.
    [[nodiscard]] int pieceOfTile(LdtkNode tile) const;
    [[nodiscard]] QRect frame(int piece) const;
};

/// The tilesets of a project that is being imported.
class LdtkTilesets {
public:
    /// Copies their images.
    Status read(LdtkNode definitions, ImportedProject &project);

    /// Null for an unknown one, and for one without an image of its own.
    [[nodiscard]] const LdtkTileset *find(int uid) const;

private:
    std::map<int, LdtkTileset> m_byUid;
};

} // namespace tw
