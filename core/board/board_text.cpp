#include "core/board/board_text.h"

#include "core/base/csv_cells.h"
#include "core/base/json/json_writer.h"
#include "core/board/board_items.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace tw {
namespace {

std::vector<std::string> csvColumns(const BoardResult &result)
{
    std::vector<std::string> columns{"x", "y", "type"};
    if (result.hasIds)
        columns.insert(columns.begin(), "id");
    if (result.regions)
        columns.insert(columns.end(), {"area", "neighbours"});
    else if (result.hasLinks)
        columns.emplace_back("links");
    if (result.withSize && !result.regions)
        columns.insert(columns.end(), {"width", "height"});
    std::set<std::string> known(columns.begin(), columns.end());
    const auto addColumns = [&](const Json &fields) {
        for (const auto &[key, value] : fields.items()) {
            if (known.insert(key).second)
                columns.push_back(key);
        }
    };
    for (const SquareType &type : result.types)
        addColumns(type.properties);
    for (const auto &[correction, fields] : result.ownFields)
        addColumns(fields);
    return columns;
}

/// For each square, the ids that it leads to, with spaces between them.
std::vector<std::string> linkedIds(const BoardResult &result)
{
    std::vector<std::vector<int>> sides =
        result.regions ? result.neighbours : std::vector<std::vector<int>>(result.squares.size());
    for (size_t index = 0; index < result.links.size() && !result.regions; ++index) {
        const PlacedLink &placed = result.links[index];
        sides[placed.from].push_back(placed.to);
        if (!placed.link.oneWay)
            sides[placed.to].push_back(placed.from);
    }
    std::vector<std::string> texts(sides.size());
    for (size_t square = 0; square < sides.size(); ++square) {
        std::ranges::sort(sides[square], {}, [&result](int other) { return result.squares[other].id; });
        for (const int other : sides[square])
            texts[square] += (texts[square].empty() ? "" : " ") + std::to_string(result.squares[other].id);
    }
    return texts;
}

} // namespace

BoardJsonLines::BoardJsonLines(const BoardResult &result, bool pretty)
    : m_result(result), m_pretty(pretty), m_lineOfSquare(result.squares.size())
{
    m_lines.reserve(result.squares.size() + result.links.size() + 8);
    addBrackets("{");
    addList(result.regions ? "regions" : "path", result.path, Line::Of::Square);
    if (result.hasLinks) {
        std::vector<int> links(result.links.size());
        std::iota(links.begin(), links.end(), 0);
        m_brackets.back() += ',';
        addList("links", links, Line::Of::Link);
    }
    if (result.hasOthers) {
        m_brackets.back() += ',';
        addList("others", result.others, Line::Of::Square);
    }
    if (pretty)
        addBrackets({});
    m_brackets.back() += '}';
}

void BoardJsonLines::addBrackets(const std::string &text)
{
    m_lines.push_back({Line::Of::Brackets, static_cast<int>(m_brackets.size())});
    m_brackets.push_back(text);
}

void BoardJsonLines::addList(const std::string &name, const std::vector<int> &items, Line::Of kind)
{
    if (m_pretty)
        addBrackets("  ");
    m_brackets.back() += '"' + name + (m_pretty ? "\": [" : "\":[");
    for (const int item : items) {
        if (kind == Line::Of::Square)
            m_lineOfSquare[item] = count();
        m_lines.push_back({kind, item});
    }
    if (!items.empty())
        addBrackets(m_pretty ? "  " : "");
    m_brackets.back() += ']';
}

int BoardJsonLines::squareOn(int line) const
{
    const auto [kind, index] = m_lines[line];
    return kind == Line::Of::Square ? index : kind == Line::Of::Link ? m_result.links[index].from : -1;
}

std::string BoardJsonLines::text(int line) const
{
    const auto [kind, index] = m_lines[line];
    if (kind == Line::Of::Brackets)
        return m_brackets[index];
    const Json item =
        kind == Line::Of::Link ? squareLinkJson(m_result.links[index].link) : m_result.toJson(m_result.squares[index]);
    return (m_pretty ? "    " : "") + toJsonText(item, {.spaced = m_pretty}) +
           (m_lines[line + 1].kind == kind ? "," : "");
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
    const std::vector<std::string> linked = linkedIds(result);
    for (const std::vector<int> *list : {&result.path, &result.others}) {
        for (const int index : *list) {
            Json square = result.toJson(result.squares[index]);
            if (result.regions || result.hasLinks)
                square[result.regions ? "neighbours" : "links"] = linked[index];
            for (const std::string &column : columns)
                addCell(square.value(column, Json()));
            endRow(result.squares[index].onPath);
        }
    }
    return sink.write(text);
}

} // namespace tw
