#pragma once

#include "core/base/byte_sink.h"
#include "core/board/squares/squares.h"

namespace tw {

class CsvCells;

/// A board's JSON, line by line, so that a view can format only what it shows. The result must outlive it.
class BoardJsonLines {
public:
    explicit BoardJsonLines(const BoardResult &result, bool pretty = false);

    [[nodiscard]] int count() const { return static_cast<int>(m_lines.size()); }
    [[nodiscard]] std::string text(int line) const;
    /// For a link, the square that it is from; -1 for a line of brackets.
    [[nodiscard]] int squareOn(int line) const;
    [[nodiscard]] int lineOf(int square) const { return m_lineOfSquare[square]; }

private:
    struct Line {
        enum class Of { Brackets, Square, Link };

        Of kind;
        int index;
    };

    void addBrackets(const std::string &text);
    void addList(const std::string &name, const std::vector<int> &items, Line::Of kind);

    const BoardResult &m_result;
    bool m_pretty;
    std::vector<Line> m_lines;
    std::vector<std::string> m_brackets;
    std::vector<int> m_lineOfSquare;
};

Status writeBoardJson(const BoardResult &result, bool pretty, ByteSink &sink);
/// A header and a row per square. If the board has others, they come last and a column `on_path` tells them apart.
Status writeBoardCsv(const BoardResult &result, CsvCells &csv, ByteSink &sink);

} // namespace tw
