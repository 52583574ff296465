#include "core/board/board_text.h"

#include "core/base/json_writer.h"

#include "core/base/csv_cells.h"
#include <algorithm>
#include <set>

namespace tw {
namespace {

std::vector<std::string> csvColumns(const BoardResult &result)
{
    std::vector<std::string> columns{"x", "y", "type"};
    if (result.withSize)
        columns.insert(columns.end(), {"width", "height"});
    std::set<std::string> known(columns.begin(), columns.end());
    for (const SquareType &type : result.types) {
        for (const auto &[key, value] : type.properties.items()) {
            if (known.insert(key).second)
                columns.push_back(key);
        }
    }
    return columns;
}

} // namespace

BoardJsonLines::BoardJsonLines(const BoardResult &result, bool pretty)
    : m_result(result), m_pretty(pretty), m_lineOfSquare(result.squares.size())
{
    m_lines.push_back({-1, "{"});
    addList("path", result.path);
    if (result.hasOthers) {
        m_lines.back().text += ',';
        addList("others", result.others);
    }
    if (pretty)
        m_lines.push_back({-1});
    m_lines.back().text += '}';
}

void BoardJsonLines::addList(const std::string &name, const std::vector<int> &squares)
{
    if (m_pretty)
        m_lines.push_back({-1, "  "});
    m_lines.back().text += '"' + name + (m_pretty ? "\": [" : "\":[");
    for (const int square : squares) {
        m_lineOfSquare[square] = count();
        m_lines.push_back({square, square == squares.back() ? "" : ","});
    }
    if (!squares.empty())
        m_lines.push_back({-1, m_pretty ? "  " : ""});
    m_lines.back().text += ']';
}

std::string BoardJsonLines::text(int line) const
{
    const auto &[square, ending] = m_lines[line];
    if (square < 0)
        return ending;
    return (m_pretty ? "    " : "") + toJsonText(m_result.toJson(m_result.squares[square]), {.spaced = m_pretty}) +
           ending;
}

Status writeBoardJson(const BoardResult &result, bool pretty, ByteSink &sink)
{
    const BoardJsonLines lines(result, pretty);
    std::string text;
    for (int line = 0; line < lines.count(); ++line)
        text += lines.text(line) + '\n';
    return sink.write(text);
}

Status writeBoardCsv(const BoardResult &result, CsvCells &csv, ByteSink &sink)
{
    const std::vector<std::string> columns = csvColumns(result);
    std::string text;
    const auto addCell = [&](const Json &value) {
        text += csv.spell(value.is_null() ? QString() : displayText(value)) + ',';
    };
    const auto endRow = [&](const Json &onPath) {
        if (result.hasOthers)
            addCell(onPath);
        text.back() = '\n';
    };
    for (const std::string &column : columns)
        addCell(column);
    endRow("on_path");
    for (const std::vector<int> *list : {&result.path, &result.others}) {
        for (const int index : *list) {
            const Json square = result.toJson(result.squares[index]);
            for (const std::string &column : columns)
                addCell(square.value(column, Json()));
            endRow(result.squares[index].onPath);
        }
    }
    return sink.write(text);
}

} // namespace tw
