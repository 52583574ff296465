#pragma once

#include "core/base/text_file.h"
#include "core/tile/tile.h"

namespace tw {

constexpr QStringView tileFileEnding = u".tile.txt";

struct ParsedTile {
    Tile tile; ///< Of no use if there are errors.
    Diagnostics diagnostics;
};

/// `file` is for messages.
ParsedTile parseTile(const TextFile &text, const QString &file);
ParsedTile readTile(const QString &path);

/// The line that a value was read from, from 1, or 0.
int sourceLine(const Tile &tile, TileField field);
int sourceLine(const Tile &tile, const Element &element);

struct TileText {
    std::vector<TextLine> lines;
    std::vector<int> elementLines; ///< For each element, its index in `lines`.
    std::vector<int> sourceLines;  ///< For each line, the index of the source's line that it stands for, or -1.

    [[nodiscard]] QString joined() const;
};

/// The tile's source with only the changed values rewritten, and whatever is new at its usual place.
TileText formatTile(const Tile &tile);
/// In the source's encoding.
QByteArray tileBytes(const Tile &tile);

/// The lines in which the tile differs from its source, as the hunks of a unified diff.
QStringList tileDiff(const Tile &tile);

/// An empty tile.
Tile newTile(QSize size);

/// Elements as the lines of a Tile File, and back, for the clipboard. Text with a mistake gives none.
QString formatElements(const std::vector<Element> &elements);
std::vector<Element> parseElements(const QString &text);

} // namespace tw
