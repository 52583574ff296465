#pragma once

#include "core/level/text/level_formatter.h"

#include <map>

namespace tw {

/// Part of one line of a level's JSON.
struct TextStretch {
    qsizetype line = 0;
    qsizetype column = 0;
    qsizetype length = 0;

    bool operator==(const TextStretch &) const = default;
};

/// The JSON that a level exports, as lines that are formatted only when asked for. The text is all ASCII.
class LevelText {
public:
    LevelText(const Raster &cells, Meanings &meanings);

    void apply(const RasterPatch &patch);

    /// Includes the empty first line, and the empty one after the last line end.
    [[nodiscard]] qsizetype lineCount() const
    {
        return firstObjectLine() + std::max<qsizetype>(m_bandLines.back(), 1) + 1;
    }
    /// Valid until the next call.
    std::string_view line(qsizetype index);
    /// The longest line formatted so far.
    [[nodiscard]] qsizetype longestLine() const { return m_longestLine; }

    /// Where a cell's value is written, and then the objects that cover it.
    std::vector<TextStretch> stretchesOf(QPoint cell);
    /// The cells that the text at a place describes.
    std::optional<QRect> cellsAt(qsizetype line, qsizetype column);

private:
    /// The lines of one row or one object. Values that are arrays or objects make them several.
    struct Block {
        qsizetype firstLine = 0;
        std::string text;
        std::vector<qsizetype> lineStarts; ///< Ends with the text's length plus one.
        qsizetype contentStart = 0;
        qsizetype contentEnd = 0;
    };
    struct Band {
        std::vector<PaintedObject> objects;
        std::vector<qsizetype> lines; ///< Before each object, and then in all.
    };

    [[nodiscard]] qsizetype firstObjectLine() const { return 1 + m_rowLines.back(); }
    /// Turns a row of the picture into one of the text, or back.
    [[nodiscard]] int otherRow(int row) const { return m_flipY ? m_cells.height() - 1 - row : row; }
    void countRowLines(int top, int bottom);
    void countBandLines(const std::vector<int> &bands);
    const Band &band(int index);
    void formatRow(int row);
    void formatObject(int bandIndex, size_t object);
    void finishBlock(qsizetype firstLine, std::string_view suffix);
    /// Formats the block that holds a line, and returns its row of the picture or its object's cells.
    QRect formatBlockAt(qsizetype line);
    void addStretches(std::vector<TextStretch> &stretches, qsizetype from, qsizetype to) const;

    Raster m_cells;
    bool m_flipY;
    bool m_rowsMayBreak;
    LevelFormatter m_formatter;
    PaintedObjects m_objects;
    std::vector<qsizetype> m_rowLines;  ///< Before each row of the text, and then in all.
    std::vector<qsizetype> m_bandLines; ///< The same for each band of objects.
    std::map<int, Band> m_recentBands;
    Block m_block;
    qsizetype m_longestLine = 0;
};

} // namespace tw
