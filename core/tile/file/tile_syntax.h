#pragma once

#include "core/base/text_file.h"
#include "core/tile/tile.h"

#include <array>

// What the Tile File's reader and writer share. Everyone else uses tile_file.h.

namespace tw {

enum class TileSection { Canvas, Ground, Border, Mask, Elements };
constexpr std::array tileSectionNames{"CANVAS", "GROUND", "BORDER", "RENDER MASK", "ELEMENTS"};

struct TileKey {
    TileSection section;
    const char *name;
};

/// Indexed by TileField.
constexpr std::array<TileKey, 9> tileKeys{{{TileSection::Canvas, "version"},
                                           {TileSection::Canvas, "size"},
                                           {TileSection::Canvas, "element_offset"},
                                           {TileSection::Ground, "id"},
                                           {TileSection::Ground, "position"},
                                           {TileSection::Ground, "render"},
                                           {TileSection::Border, "id"},
                                           {TileSection::Border, "position"},
                                           {TileSection::Mask, "active"}}};

enum class ElementKey { Id, Layer, Position, Flipped, Sort };
inline constexpr std::array elementKeyNames{"id", "layer", "position", "flipped", "sort"};
inline constexpr std::array layerKeywords{"ground", "main", "air"};

/// Where a value stands in the source.
struct ValuePlace {
    int line = -1; ///< From 0; -1 if the source lacks the value.
    int start = 0;
    int length = 0;
    bool repeated = false; ///< An earlier value would count if this one were removed.

    [[nodiscard]] bool exists() const { return line >= 0; }
};

using ElementPlaces = std::array<ValuePlace, elementKeyNames.size()>;

struct TileSource {
    std::vector<TextLine> lines;
    TextEncoding encoding = TextEncoding::Utf8;
    Tile values;
    std::array<int, tileSectionNames.size()> sectionLines{-1, -1, -1, -1, -1};
    std::array<ValuePlace, tileKeys.size()> fields;
    std::vector<ElementPlaces> elements;
};

Status readField(Tile &tile, TileField field, QStringView text);
QString fieldText(const Tile &tile, TileField field);

Status readElementValue(Element &element, ElementKey key, QStringView text);
QString elementValueText(const Element &element, ElementKey key);

} // namespace tw
