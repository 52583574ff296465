#pragma once

#include "core/formats/ldtk/reader/ldtk_tilesets.h"

namespace tw {

/// The rules of a layer definition, whose values are those of the definition `source`.
RuleSet rulesOfLdtkLayer(LdtkNode layer, LdtkNode source, const LdtkTileset &tileset);

/// The optional groups that apply on one instance of the layer, by its own choice or by its level's biome.
QStringList groupsOfLdtkLayer(LdtkNode layer, LdtkNode instance, LdtkNode level);

/// How many of an instance's saved tiles the rules do not give, or how many more they give, whichever is larger.
qint64 countOtherLdtkTiles(LdtkNode instance, const LdtkTileset &tileset, const std::vector<RuleTile> &given, int grid);

/// The instance's saved tiles, as LDtk draws them.
QImage savedLdtkTiles(LdtkNode instance, const LdtkTileset &tileset, QSize size);

} // namespace tw
