#include "core/level/text/level_text.h"

#include <numeric>

namespace tw {
namespace {

bool hasStructuredValues(const Legend &legend)
{
    return legend.defaultValue.is_structured() || std::ranges::any_of(legend.entries, [](const LegendEntry &entry) {
               return entry.value && entry.value->is_structured();
           });
}

/// The item of a list of running totals that holds a position.
template <typename Index = int>
Index itemAt(const std::vector<qsizetype> &totals, qsizetype position)
{
    return static_cast<Index>(std::ranges::upper_bound(totals, position) - totals.begin() - 1);
}

/// Lets `recount` change some of the counts behind a list of running totals. Item N's count is at N + 1.
template <typename Recount>
void updateTotals(std::vector<qsizetype> &totals, Recount recount)
{
    std::adjacent_difference(totals.begin(), totals.end(), totals.begin());
    recount();
    std::partial_sum(totals.begin(), totals.end(), totals.begin());
}

std::string_view beforeBreak(std::string_view text)
{
    return text.substr(0, text.find('\n'));
}

std::string_view afterBreak(std::string_view text)
{
    return text.substr(text.find('\n') + 1);
}

} // namespace

LevelText::LevelText(const Raster &cells, Meanings &meanings)
    : m_cells(cells),
      m_flipY(meanings.legend().flipY),
      m_rowsMayBreak(hasStructuredValues(meanings.legend())),
      m_formatter(meanings),
      m_objects(cells, meanings, m_flipY),
      m_rowLines(cells.height() + 1),
      m_bandLines(m_objects.bandCount() + 1)
{
    std::iota(m_rowLines.begin(), m_rowLines.end(), 0);
    countRowLines(0, cells.height() - 1);
    std::vector<int> bands(m_objects.bandCount());
    std::iota(bands.begin(), bands.end(), 0);
    countBandLines(bands);
    formatRow(0);
}

void LevelText::apply(const RasterPatch &patch)
{
    if (patch.changes.empty())
        return;
    m_cells.apply(patch);
    m_block = {};
    if (m_rowsMayBreak) {
        const QRect changed = patch.bounds();
        countRowLines(changed.top(), changed.bottom());
    }
    countBandLines(m_objects.apply(patch));
}

void LevelText::countRowLines(int top, int bottom)
{
    updateTotals(m_rowLines, [&] {
        for (int y = top; m_rowsMayBreak && y <= bottom; ++y)
            m_rowLines[otherRow(y) + 1] = 1 + m_formatter.breaksInRow(m_cells, y);
    });
}

void LevelText::countBandLines(const std::vector<int> &bands)
{
    updateTotals(m_bandLines, [&] {
        for (const int index : bands) {
            m_recentBands.erase(index);
            m_bandLines[index + 1] = band(index).lines.back();
        }
    });
}

const LevelText::Band &LevelText::band(int index)
{
    if (const auto found = m_recentBands.find(index); found != m_recentBands.end())
        return found->second;
    // Enough for the bands that a screenful of sparse objects spans, without holding all of a dense level's.
    constexpr size_t mostObjects = 1 << 19;
    size_t held = 0;
    for (const auto &[other, each] : m_recentBands)
        held += each.objects.size();
    if (held > mostObjects)
        m_recentBands.clear();
    Band made{m_objects.band(index), {0}};
    for (const PaintedObject &object : made.objects)
        made.lines.push_back(made.lines.back() + 1 + m_formatter.breaksInObject(object.kind));
    return m_recentBands[index] = std::move(made);
}

void LevelText::finishBlock(qsizetype firstLine, std::string_view suffix)
{
    m_block.firstLine = firstLine;
    m_block.contentEnd = std::ssize(m_block.text);
    m_block.text += suffix;
    m_block.lineStarts = {0};
    for (size_t start = 0; start <= m_block.text.size();) {
        const size_t end = std::min(m_block.text.find('\n', start), m_block.text.size());
        m_longestLine = std::max(m_longestLine, static_cast<qsizetype>(end - start));
        start = end + 1;
        m_block.lineStarts.push_back(static_cast<qsizetype>(start));
    }
}

void LevelText::formatRow(int row)
{
    const LevelPunctuation &punctuation = m_formatter.punctuation();
    m_block.text = row == 0 ? punctuation.beforeRows : "";
    m_block.contentStart = std::ssize(m_block.text);
    m_formatter.appendRow(m_block.text, m_cells, otherRow(row));
    finishBlock(1 + m_rowLines[row],
                beforeBreak(row + 1 < m_cells.height() ? punctuation.betweenItems : punctuation.beforeObjects));
}

void LevelText::formatObject(int bandIndex, size_t object)
{
    const LevelPunctuation &punctuation = m_formatter.punctuation();
    const Band &owner = band(bandIndex);
    const qsizetype linesBefore = m_bandLines[bandIndex] + owner.lines[object];
    const bool isLast = m_bandLines[bandIndex] + owner.lines[object + 1] == m_bandLines.back();
    m_block.text = linesBefore == 0 ? afterBreak(punctuation.beforeObjects) : "";
    m_block.contentStart = std::ssize(m_block.text);
    m_formatter.appendObject(m_block.text, owner.objects[object], m_cells.height());
    finishBlock(firstObjectLine() + linesBefore,
                isLast ? std::string_view(punctuation.afterObjects) : beforeBreak(punctuation.betweenItems));
}

QRect LevelText::formatBlockAt(qsizetype line)
{
    if (line < firstObjectLine()) {
        const int row = itemAt(m_rowLines, line - 1);
        formatRow(row);
        return {0, otherRow(row), m_cells.width(), 1};
    }
    if (m_bandLines.back() == 0) {
        m_block.text.clear();
        finishBlock(line, afterBreak(m_formatter.punctuation().withoutObjects));
        return {};
    }
    const int bandIndex = itemAt(m_bandLines, line - firstObjectLine());
    const auto object = itemAt<size_t>(band(bandIndex).lines, line - firstObjectLine() - m_bandLines[bandIndex]);
    formatObject(bandIndex, object);
    return band(bandIndex).objects[object].cells;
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

void LevelText::addStretches(std::vector<TextStretch> &stretches, qsizetype from, qsizetype to) const
{
    for (int index = itemAt(m_block.lineStarts, from); from < to; from = m_block.lineStarts[++index]) {
        const qsizetype end = std::min(to, m_block.lineStarts[index + 1] - 1);
        stretches.push_back({m_block.firstLine + index, from - m_block.lineStarts[index], end - from});
    }
}

std::vector<TextStretch> LevelText::stretchesOf(QPoint cell)
{
    std::vector<TextStretch> stretches;
    formatRow(otherRow(cell.y()));
    qsizetype offset = m_block.contentStart + 1;
    m_cells.forEachRun(cell.y(), 0, cell.x(), [&](Sample sample, int left, int right) {
        offset += m_formatter.cellLength(sample) * (right - left);
    });
    addStretches(stretches, offset, offset + std::ssize(m_formatter.valueText(m_cells.at(cell))));

    for (const PaintedObject &object : m_objects.at(cell)) {
        const int bandIndex = object.cells.left() / Chunk::side;
        const std::vector<PaintedObject> &objects = band(bandIndex).objects;
        formatObject(bandIndex, std::ranges::find(objects, object) - objects.begin());
        addStretches(stretches, m_block.contentStart, m_block.contentEnd);
    }
    return stretches;
}

std::optional<QRect> LevelText::cellsAt(qsizetype line, qsizetype column)
{
    if (line <= 0 || line >= lineCount() - 1)
        return {};
    const QRect cells = formatBlockAt(line);
    if (line >= firstObjectLine())
        return cells.isNull() ? std::nullopt : std::optional(cells);
    const qsizetype lineEnd = m_block.lineStarts[line - m_block.firstLine + 1] - 1;
    qsizetype offset =
        std::min(m_block.lineStarts[line - m_block.firstLine] + column, lineEnd) - m_block.contentStart - 1;
    int x = 0;
    m_cells.forEachRun(cells.top(), 0, m_cells.width(), [&](Sample sample, int left, int right) {
        const qsizetype length = m_formatter.cellLength(sample);
        if (offset >= 0)
            x = left + static_cast<int>(std::min<qsizetype>(offset / length, right - left - 1));
        offset -= length * (right - left);
    });
    return QRect(x, cells.top(), 1, 1);
}

} // namespace tw
