#include "core/level/text/level_text.h"

#include "core/level/objects/listed_objects.h"

namespace tw {
namespace {

/// Whether what was worked out for a layer of one snapshot can be carried over to the next.
bool keepsLayerText(const LoadedLevel &before, const LoadedLevel &now, LayerId id)
{
    const LevelLayer *layer = now.level.layer(id);
    if (!layer || layer->content.index() != before.level.layer(id)->content.index() || before.matcher != now.matcher ||
        before.path != now.path)
        return false;
    if (layer->as<ObjectLayer>())
        return before.matcherOf(before.level.mainLayer) == now.matcherOf(now.level.mainLayer);
    const CellImage &was = before.level.image(id);
    const CellImage &is = now.level.image(id);
    return layer->name == before.level.layer(id)->name && before.matcherOf(id) == now.matcherOf(id) &&
           before.level.mainLayer == now.level.mainLayer && before.legend().flipY == now.legend().flipY &&
           was.size() == is.size() && was.info.palette == is.info.palette && was.info.colorKey == is.info.colorKey;
}

} // namespace

LevelText::CellsText::CellsText(const LoadedLevel &level, LayerId id)
    : formatter(level, id), rows(id, level.level.image(id).cells, formatter), painted(id, rows.cells(), formatter)
{
}

LevelText::LevelText(LoadedLevel level) : m_level(std::move(level))
{
    updateSections();
    formatBlockAt(1);
}

void LevelText::update(LoadedLevel level)
{
    const auto isStale = [&](const auto &each) { return !keepsLayerText(m_level, level, each.first); };
    std::erase_if(m_cells, isStale);
    std::erase_if(m_placed, isStale);
    m_level = std::move(level);
    updateSections();
}

void LevelText::updateSections()
{
    for (const LevelLayer &layer : m_level.level.layers) {
        if (const auto *cells = layer.as<CellLayer>()) {
            CellsText &text = m_cells.try_emplace(layer.id, m_level, layer.id).first->second;
            if (const RasterPatch patch = text.rows.cells().patchTo(cells->image.cells); !patch.changes.empty()) {
                text.rows.apply(patch);
                text.painted.apply(patch);
            }
        } else if (layer.as<ObjectLayer>()) {
            m_placed.try_emplace(layer.id, layer.id, m_level).first->second.update();
        }
    }
    arrangeParts();
    m_block = {};
}

void LevelText::arrangeParts()
{
    const Level &level = m_level.level;
    m_parts = {{&m_cells.at(level.mainLayer).rows, R"({"data":[)", "]"}};
    for (const LevelLayer *layer : layersInObjectOrder(level)) {
        TextSection *objects = nullptr;
        if (layer->as<CellLayer>())
            objects = &m_cells.at(layer->id).painted;
        else if (layer->as<ObjectLayer>())
            objects = &m_placed.at(layer->id);
        if (objects && objects->lineCount() > 0)
            m_parts.push_back({objects});
    }
    if (m_parts.size() == 1)
        m_parts.push_back({&m_nothing});
    m_parts[1].opening = R"("objects":[)";
    m_parts.back().closing = "]";

    const size_t firstLayer = m_parts.size();
    for (const LayerId id : level.cellLayers()) {
        if (id != level.mainLayer)
            m_parts.push_back(
                {&m_cells.at(id).rows, toJsonText(level.layer(id)->name.toStdString(), img2levelStyle) + ":[", "]"});
    }
    if (m_parts.size() > firstLayer) {
        m_parts[firstLayer].opening.insert(0, R"("layers":{)");
        m_parts.back().closing += '}';
    }
    if (const Json properties = levelProperties(m_level, true); !properties.empty()) {
        m_properties = FixedSection(toJsonText(properties, img2levelStyle));
        m_parts.push_back({&m_properties, R"("properties":)"});
    }
    m_lineCount = 1;
    for (Part &part : m_parts) {
        part.closing += &part == &m_parts.back() ? '}' : ',';
        part.firstLine = m_lineCount;
        m_lineCount += part.section->lineCount();
    }
    ++m_lineCount;
}

void LevelText::formatBlockAt(qsizetype line)
{
    const Part &part = *std::prev(std::ranges::upper_bound(m_parts, line, {}, &Part::firstLine));
    const TextItem item = part.section->itemAt(line - part.firstLine);
    const bool isLast = item.firstLine + 1 + std::ranges::count(item.text, '\n') == part.section->lineCount();
    m_block.firstLine = part.firstLine + item.firstLine;
    m_block.section = part.section;
    m_block.subject = item.subject;
    m_block.text = item.firstLine == 0 ? part.opening : "";
    m_block.contentStart = std::ssize(m_block.text);
    m_block.text += item.text;
    m_block.contentEnd = std::ssize(m_block.text);
    m_block.text += isLast ? part.closing : ",";
    m_block.lineStarts = {0};
    for (size_t start = 0; start <= m_block.text.size();) {
        const size_t end = std::min(m_block.text.find('\n', start), m_block.text.size());
        m_longestLine = std::max(m_longestLine, static_cast<qsizetype>(end - start));
        start = end + 1;
        m_block.lineStarts.push_back(static_cast<qsizetype>(start));
    }
}

std::string_view LevelText::line(qsizetype index)
{
    if (index <= 0 || index >= lineCount() - 1)
        return {};
    if (index < m_block.firstLine || index >= m_block.firstLine + std::ssize(m_block.lineStarts) - 1)
        formatBlockAt(index);
    const qsizetype start = m_block.lineStarts[index - m_block.firstLine];
    return std::string_view(m_block.text).substr(start, m_block.lineStarts[index - m_block.firstLine + 1] - start - 1);
}

void LevelText::addStretches(std::vector<TextStretch> &stretches, const TextSection &section, qsizetype line,
                             std::optional<std::pair<qsizetype, qsizetype>> part)
{
    formatBlockAt(std::ranges::find(m_parts, &section, &Part::section)->firstLine + line);
    const std::vector<qsizetype> &starts = m_block.lineStarts;
    qsizetype from = m_block.contentStart + (part ? part->first : 0);
    const qsizetype to = part ? from + part->second : m_block.contentEnd;
    for (qsizetype index = std::ranges::upper_bound(starts, from) - starts.begin() - 1; from < to;
         from = starts[++index])
        stretches.push_back(
            {m_block.firstLine + index, from - starts[index], std::min(to, starts[index + 1] - 1) - from});
}

std::vector<TextStretch> LevelText::stretchesOf(LayerId layer, QPoint cell)
{
    std::vector<TextStretch> stretches;
    const auto found = m_cells.find(layer);
    if (found == m_cells.end() || !found->second.rows.cells().rect().contains(cell))
        return stretches;
    CellsText &text = found->second;
    addStretches(stretches, text.rows, text.rows.lineOf(cell.y()), text.rows.valueOf(cell));
    for (const qsizetype line : text.painted.linesOf(cell))
        addStretches(stretches, text.painted, line);
    return stretches;
}

std::vector<TextStretch> LevelText::stretchesOfObject(ObjectId id)
{
    std::vector<TextStretch> stretches;
    for (const auto &[layer, section] : m_placed) {
        if (const std::optional<qsizetype> line = section.lineOf(id))
            addStretches(stretches, section, *line);
    }
    return stretches;
}

std::optional<TextSubject> LevelText::subjectAt(qsizetype line, qsizetype column)
{
    if (line <= 0 || line >= lineCount() - 1)
        return {};
    formatBlockAt(line);
    std::optional<TextSubject> subject = m_block.subject;
    const auto cells = subject ? m_cells.find(subject->layer) : m_cells.end();
    if (cells == m_cells.end() || m_block.section != &cells->second.rows)
        return subject;
    const qsizetype lineEnd = m_block.lineStarts[line - m_block.firstLine + 1] - 1;
    const qsizetype offset = std::min(m_block.lineStarts[line - m_block.firstLine] + column, lineEnd);
    const int y = subject->cells.top();
    subject->cells = QRect(cells->second.rows.columnAt(y, offset - m_block.contentStart), y, 1, 1);
    return subject;
}

} // namespace tw
