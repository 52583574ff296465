#pragma once

#include "core/level/text/text_sections.h"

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
    explicit LevelText(LoadedLevel level);
    LevelText(const LevelText &) = delete;
    LevelText &operator=(const LevelText &) = delete;
    ~LevelText() = default;

    /// Follows any edit. It costs only the chunks and objects that changed, unless a layer is new or has another name,
    /// size, palette or legend: that one is read afresh.
    void update(LoadedLevel level);

    /// Includes the empty first line, and the empty one after the last line end.
    [[nodiscard]] qsizetype lineCount() const { return m_lineCount; }
    /// Valid until the next call.
    std::string_view line(qsizetype index);
    /// The longest line formatted so far.
    [[nodiscard]] qsizetype longestLine() const { return m_longestLine; }

    /// Where a cell's value is written, and then the painted objects that cover it.
    std::vector<TextStretch> stretchesOf(LayerId layer, QPoint cell);
    std::vector<TextStretch> stretchesOfObject(ObjectId id);
    /// What the text at a place describes.
    std::optional<TextSubject> subjectAt(qsizetype line, qsizetype column);

private:
    struct CellsText {
        CellsText(const LoadedLevel &level, LayerId id);

        LevelFormatter formatter;
        RowsSection rows;
        PaintedSection painted;
    };
    /// A section in its place, with the text before its first item and after its last.
    struct Part {
        TextSection *section = nullptr;
        std::string opening;
        std::string closing;
        qsizetype firstLine = 0;
    };
    /// The lines of one item, with the punctuation around it.
    struct Block {
        qsizetype firstLine = 0;
        std::string text;
        std::vector<qsizetype> lineStarts; ///< Ends with the text's length plus one.
        qsizetype contentStart = 0;
        qsizetype contentEnd = 0;
        const TextSection *section = nullptr;
        std::optional<TextSubject> subject;
    };

    void updateSections();
    void arrangeParts();
    void formatBlockAt(qsizetype line);
    /// Formats the item at a line of a section, and adds part of its text, or all.
    void addStretches(std::vector<TextStretch> &stretches, const TextSection &section, qsizetype line,
                      std::optional<std::pair<qsizetype, qsizetype>> part = {});

    LoadedLevel m_level;
    std::map<LayerId, CellsText> m_cells;
    std::map<LayerId, PlacedSection> m_placed;
    FixedSection m_nothing;
    FixedSection m_properties;
    std::vector<Part> m_parts;
    Block m_block;
    qsizetype m_lineCount = 0;
    qsizetype m_longestLine = 0;
};

} // namespace tw
