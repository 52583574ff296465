#pragma once

#include "core/level/objects/object_json.h"
#include "core/level/text/level_formatter.h"

#include <map>

namespace tw {

/// What a stretch of a level's JSON describes.
struct TextSubject {
    LayerId layer = 0;
    QRect cells;                    ///< A cell, or those of a painted or placed object.
    std::optional<ObjectId> object; ///< If it is a placed one.

    bool operator==(const TextSubject &) const = default;
};

/// One row or one object of a level's JSON. Values that are arrays or objects give it several lines.
struct TextItem {
    qsizetype firstLine = 0; ///< Within its section.
    std::string text;
    std::optional<TextSubject> subject;
};

/// A run of items of one layer, which knows its lines without holding their text.
class TextSection {
public:
    virtual ~TextSection() = default;

    [[nodiscard]] virtual qsizetype lineCount() const = 0;
    virtual TextItem itemAt(qsizetype line) = 0;
};

/// Items whose lines were counted: how many lines lie before each, and then in all.
class LineTotals {
public:
    explicit LineTotals(size_t items = 0) : m_totals(items + 1) {}

    [[nodiscard]] qsizetype all() const { return m_totals.back(); }
    [[nodiscard]] qsizetype before(size_t item) const { return m_totals[item]; }
    [[nodiscard]] qsizetype of(size_t item) const { return m_totals[item + 1] - m_totals[item]; }
    [[nodiscard]] int itemAt(qsizetype line) const;

    void append(qsizetype lines) { m_totals.push_back(all() + lines); }
    /// `count` is asked for each of `items`.
    void recount(const std::vector<int> &items, const std::function<qsizetype(int)> &count);

private:
    std::vector<qsizetype> m_totals;
};

class RowsSection : public TextSection {
public:
    RowsSection(LayerId layer, Raster cells, LevelFormatter &formatter);

    void apply(const RasterPatch &patch);
    [[nodiscard]] const Raster &cells() const { return m_cells; }

    [[nodiscard]] qsizetype lineCount() const override { return m_lines.all(); }
    TextItem itemAt(qsizetype line) override;

    [[nodiscard]] qsizetype lineOf(int y) const { return m_lines.before(otherRow(y)); }
    /// Where a cell's value starts in its row's text, and how long it is.
    std::pair<qsizetype, qsizetype> valueOf(QPoint cell);
    /// The column whose value is at a place in a row's text.
    int columnAt(int y, qsizetype offset);

private:
    /// Turns a row of the picture into one of the text, or back.
    [[nodiscard]] int otherRow(int row) const { return m_formatter.flipsY() ? m_cells.height() - 1 - row : row; }
    void countLines(int top, int bottom);

    LayerId m_layer;
    Raster m_cells;
    LevelFormatter &m_formatter;
    bool m_rowsMayBreak;
    LineTotals m_lines;
};

class PaintedSection : public TextSection {
public:
    PaintedSection(LayerId layer, const Raster &cells, LevelFormatter &formatter);

    void apply(const RasterPatch &patch) { countLines(m_objects.apply(patch)); }

    [[nodiscard]] qsizetype lineCount() const override { return m_lines.all(); }
    TextItem itemAt(qsizetype line) override;

    /// The first lines of the objects that cover a cell.
    std::vector<qsizetype> linesOf(QPoint cell);

private:
    struct Band {
        std::vector<PaintedObject> objects;
        LineTotals lines;
    };

    void countLines(const std::vector<int> &bands);
    const Band &band(int index);

    LayerId m_layer;
    LevelFormatter &m_formatter;
    PaintedObjects m_objects;
    LineTotals m_lines; ///< By band.
    std::map<int, Band> m_recentBands;
};

class PlacedSection : public TextSection {
public:
    /// `level` is the text's own snapshot, and outlives this.
    PlacedSection(LayerId layer, const LoadedLevel &level) : m_layer(layer), m_level(level), m_paths(level.path) {}

    /// Follows the snapshot, and formats only the objects that are new to it.
    void update();

    [[nodiscard]] qsizetype lineCount() const override { return m_lines.all(); }
    TextItem itemAt(qsizetype line) override;

    [[nodiscard]] std::optional<qsizetype> lineOf(ObjectId id) const;

private:
    std::string textOf(const LevelObject &object);

    LayerId m_layer;
    const LoadedLevel &m_level;
    StoredPaths m_paths;
    QList<ObjectPtr> m_objects;
    LineTotals m_lines;
};

/// One item that describes nothing on the canvas.
class FixedSection : public TextSection {
public:
    explicit FixedSection(std::string text = {}) : m_text(std::move(text)) {}

    [[nodiscard]] qsizetype lineCount() const override { return 1 + std::ranges::count(m_text, '\n'); }
    TextItem itemAt(qsizetype /*line*/) override { return {0, m_text}; }

private:
    std::string m_text;
};

} // namespace tw
