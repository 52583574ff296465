#pragma once

#include "core/base/json/json_writer.h"
#include "core/level/loaded_level.h"
#include "core/level/meaning/painted_objects.h"

#include <string>

namespace tw {

/// That of values inside a level's JSON.
constexpr JsonStyle levelJsonStyle(bool pretty)
{
    return pretty ? JsonStyle{.php = true, .spaced = true} : img2levelStyle;
}

/// Turns a cell layer's rows and painted objects into JSON text, for the export and the preview alike.
class LevelFormatter {
public:
    /// Without `pretty`, the text is img2level's. It keeps no reference to `level`.
    LevelFormatter(const LoadedLevel &level, LayerId layer, bool pretty = false);

    [[nodiscard]] Meanings &meanings() { return m_meanings; }
    [[nodiscard]] bool flipsY() const { return m_flippedRows.has_value(); }

    /// With its brackets. `y` is a row of the picture.
    void appendRow(std::string &out, const Raster &cells, int y);
    void appendObject(std::string &out, const PaintedObject &object);

    /// A cell's value, and how long it is with the comma and any line break that follow it.
    std::string_view valueText(Sample sample) { return cellText(sample).value(); }
    qsizetype cellLength(Sample sample) { return cellText(sample).length; }
    /// The number of line breaks inside a row's text or an object's.
    int breaksInRow(const Raster &cells, int y);
    int breaksInObject(int kind) { return objectText(kind).breaks; }

private:
    struct CellText {
        std::string repeated; ///< The value and its separator, over and over, so that a run is a few block copies.
        int length = 0;
        int valueLength = 0;
        int perBlock = 0;
        int breaks = 0;

        [[nodiscard]] std::string_view value() const { return std::string_view(repeated).substr(0, valueLength); }
    };
    struct ObjectText {
        std::vector<std::pair<std::string, int>> pieces; ///< Fixed text, then the place number that follows it.
        std::string tail;
        int breaks = 0;
    };

    const CellText &cellText(Sample sample)
    {
        const Meaning &meaning = m_meanings.of(sample);
        return meaning.id < std::ssize(m_cells) && m_cells[meaning.id].length > 0 ? m_cells[meaning.id]
                                                                                  : makeCellText(meaning);
    }
    const CellText &makeCellText(const Meaning &meaning);
    const ObjectText &objectText(int kind);
    [[nodiscard]] std::string separatorAfter(const Json &value) const;
    [[nodiscard]] std::string textOf(const Json &value) const;

    Meanings m_meanings;
    bool m_pretty;
    std::optional<int> m_flippedRows;
    QString m_layerName; ///< Empty for the main layer.
    std::vector<CellText> m_cells;
    std::vector<ObjectText> m_objects;
    std::vector<char> m_row;
};

} // namespace tw
