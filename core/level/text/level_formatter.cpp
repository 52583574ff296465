#include "core/level/text/level_formatter.h"

#include "core/level/objects/object_json.h"

#include <cstring>
#include <utility>

namespace tw {
namespace {

constexpr int copyBlock = 32;
constexpr std::array<const char *, 4> placeNames{"x", "y", "width", "height"};

int countBreaks(std::string_view text)
{
    return static_cast<int>(std::ranges::count(text, '\n'));
}

} // namespace

LevelFormatter::LevelFormatter(const LoadedLevel &level, LayerId layer, bool pretty)
    : m_meanings(level.matcherOf(layer), level.level.image(layer).info, level.matcher),
      m_pretty(pretty),
      m_flippedRows(level.legend().flipY ? std::optional(level.level.image(layer).size().height()) : std::nullopt),
      m_layerName(layer == level.level.mainLayer ? QString() : level.level.layer(layer)->name)
{
}

std::string LevelFormatter::textOf(const Json &value) const
{
    return toJsonText(value, levelJsonStyle(m_pretty));
}

std::string LevelFormatter::separatorAfter(const Json &value) const
{
    if (m_pretty)
        return ", ";
    return value.is_structured() ? ",\n" : ",";
}

const LevelFormatter::CellText &LevelFormatter::makeCellText(const Meaning &meaning)
{
    m_cells.resize(std::max<size_t>(m_cells.size(), meaning.id + 1));
    CellText &text = m_cells[meaning.id];
    const std::string value = textOf(meaning.value);
    const std::string once = value + separatorAfter(meaning.value);
    text.length = static_cast<int>(once.size());
    text.valueLength = static_cast<int>(value.size());
    text.perBlock = copyBlock / text.length;
    text.breaks = countBreaks(once);
    while (text.repeated.size() < copyBlock)
        text.repeated += once;
    return text;
}

void LevelFormatter::appendRow(std::string &out, const Raster &cells, int y)
{
    size_t used = 0;
    const CellText *text = nullptr;
    for (int column = 0; column < cells.chunkColumns(); ++column) {
        cells.chunk(column, y / Chunk::side).forEachRun(y % Chunk::side, [&](Sample sample, int left, int right) {
            text = &cellText(sample);
            const size_t end = used + static_cast<size_t>(right - left) * text->length;
            if (end + copyBlock > m_row.size())
                m_row.resize(2 * end + copyBlock);
            // A block may run past the run's end, where the next run overwrites it.
            char *const row = m_row.data();
            const char *const source = text->repeated.data();
            if (const size_t stride = static_cast<size_t>(text->perBlock) * text->length; stride > 0) {
                for (size_t at = used; at < end; at += stride)
                    std::memcpy(row + at, source, copyBlock);
            } else {
                for (size_t at = used; at < end; at += text->length)
                    std::memcpy(row + at, source, text->length);
            }
            used = end;
        });
    }
    out += '[';
    out.append(m_row.data(), text ? used - (text->length - text->valueLength) : 0);
    out += ']';
}

int LevelFormatter::breaksInRow(const Raster &cells, int y)
{
    int breaks = 0;
    cells.forEachRun(y, 0, cells.width(),
                     [&](Sample sample, int left, int right) { breaks += cellText(sample).breaks * (right - left); });
    const CellText &last = cellText(cells.at({cells.width() - 1, y}));
    return breaks - last.breaks + countBreaks(last.value());
}

const LevelFormatter::ObjectText &LevelFormatter::objectText(int kind)
{
    m_objects.resize(std::max<size_t>(m_objects.size(), kind + 1));
    ObjectText &text = m_objects[kind];
    if (!text.pieces.empty())
        return text;
    const ObjectKind &object = m_meanings.objectKind(kind);
    const auto places = std::span(placeNames).first(object.merge == Merge::None ? 2 : 4);
    Json fields = exportedFields(object.fields, object.type, m_flippedRows);
    for (const char *name : places)
        fields[name] = 0;
    if (!m_layerName.isEmpty())
        fields["layer"] = m_layerName.toStdString();
    std::string separator = "{";
    for (const auto &[name, value] : fields.items()) {
        text.tail += separator + textOf(name) + (m_pretty ? ": " : ":");
        separator = separatorAfter(value);
        if (const auto place = std::ranges::find(places, name); place != places.end()) {
            text.breaks += countBreaks(text.tail);
            text.pieces.emplace_back(std::exchange(text.tail, {}), static_cast<int>(place - places.begin()));
        } else {
            text.tail += textOf(value);
        }
    }
    text.tail += '}';
    text.breaks += countBreaks(text.tail);
    return text;
}

void LevelFormatter::appendObject(std::string &out, const PaintedObject &object)
{
    const QRect &cells = object.cells;
    const int y = m_flippedRows ? *m_flippedRows - 1 - cells.bottom() : cells.top();
    const std::array places{cells.left(), y, cells.width(), cells.height()};
    const ObjectText &text = objectText(object.kind);
    for (const auto &[fixed, place] : text.pieces) {
        out += fixed;
        out += std::to_string(places[place]);
    }
    out += text.tail;
}

} // namespace tw
