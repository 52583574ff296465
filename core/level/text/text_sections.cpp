#include "core/level/text/text_sections.h"

#include <numeric>

namespace tw {
namespace {

bool hasStructuredValues(const Legend &legend)
{
    return legend.defaultValue.is_structured() || std::ranges::any_of(legend.entries, [](const LegendEntry &entry) {
               return entry.value && entry.value->is_structured();
           });
}

std::vector<int> numbersFrom(int first, int count)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

} // namespace

int LineTotals::itemAt(qsizetype line) const
{
    return static_cast<int>(std::ranges::upper_bound(m_totals, line) - m_totals.begin() - 1);
}

void LineTotals::recount(const std::vector<int> &items, const std::function<qsizetype(int)> &count)
{
    std::adjacent_difference(m_totals.begin(), m_totals.end(), m_totals.begin());
    for (const int item : items)
        m_totals[item + 1] = count(item);
    std::partial_sum(m_totals.begin(), m_totals.end(), m_totals.begin());
}

RowsSection::RowsSection(LayerId layer, Raster cells, LevelFormatter &formatter)
    : m_layer(layer),
      m_cells(std::move(cells)),
      m_formatter(formatter),
      m_rowsMayBreak(hasStructuredValues(formatter.meanings().legend())),
      m_lines(m_cells.height())
{
    countLines(0, m_cells.height() - 1);
}

void RowsSection::apply(const RasterPatch &patch)
{
    m_cells.apply(patch);
    if (m_rowsMayBreak) {
        const QRect changed = patch.bounds();
        countLines(changed.top(), changed.bottom());
    }
}

void RowsSection::countLines(int top, int bottom)
{
    m_lines.recount(numbersFrom(std::min(otherRow(top), otherRow(bottom)), bottom - top + 1), [this](int row) {
        return 1 + (m_rowsMayBreak ? m_formatter.breaksInRow(m_cells, otherRow(row)) : 0);
    });
}

TextItem RowsSection::itemAt(qsizetype line)
{
    const int row = m_lines.itemAt(line);
    TextItem item{m_lines.before(row), {}, TextSubject{m_layer, {0, otherRow(row), m_cells.width(), 1}}};
    m_formatter.appendRow(item.text, m_cells, otherRow(row));
    return item;
}

std::pair<qsizetype, qsizetype> RowsSection::valueOf(QPoint cell)
{
    qsizetype offset = 1;
    m_cells.forEachRun(cell.y(), 0, cell.x(), [&](Sample sample, int left, int right) {
        offset += m_formatter.cellLength(sample) * (right - left);
    });
    return {offset, std::ssize(m_formatter.valueText(m_cells.at(cell)))};
}

int RowsSection::columnAt(int y, qsizetype offset)
{
    int x = 0;
    --offset;
    m_cells.forEachRun(y, 0, m_cells.width(), [&](Sample sample, int left, int right) {
        const qsizetype length = m_formatter.cellLength(sample);
        if (offset >= 0)
            x = left + static_cast<int>(std::min<qsizetype>(offset / length, right - left - 1));
        offset -= length * (right - left);
    });
    return x;
}

PaintedSection::PaintedSection(LayerId layer, const Raster &cells, LevelFormatter &formatter)
    : m_layer(layer),
      m_formatter(formatter),
      m_objects(cells, formatter.meanings(), formatter.flipsY()),
      m_lines(m_objects.bandCount())
{
    countLines(numbersFrom(0, m_objects.bandCount()));
}

void PaintedSection::countLines(const std::vector<int> &bands)
{
    m_lines.recount(bands, [this](int index) {
        m_recentBands.erase(index);
        return band(index).lines.all();
    });
}

const PaintedSection::Band &PaintedSection::band(int index)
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
    Band made{m_objects.band(index), LineTotals()};
    for (const PaintedObject &object : made.objects)
        made.lines.append(1 + m_formatter.breaksInObject(object.kind));
    return m_recentBands[index] = std::move(made);
}

TextItem PaintedSection::itemAt(qsizetype line)
{
    const int index = m_lines.itemAt(line);
    const Band &owner = band(index);
    const int number = owner.lines.itemAt(line - m_lines.before(index));
    TextItem item{
        m_lines.before(index) + owner.lines.before(number), {}, TextSubject{m_layer, owner.objects[number].cells}};
    m_formatter.appendObject(item.text, owner.objects[number]);
    return item;
}

std::vector<qsizetype> PaintedSection::linesOf(QPoint cell)
{
    std::vector<qsizetype> lines;
    for (const PaintedObject &object : m_objects.at(cell)) {
        const int index = object.cells.left() / Chunk::side;
        const Band &owner = band(index);
        lines.push_back(m_lines.before(index) +
                        owner.lines.before(std::ranges::find(owner.objects, object) - owner.objects.begin()));
    }
    return lines;
}

std::string PlacedSection::textOf(const LevelObject &object)
{
    return toJsonText(exportedObjectJson(object, m_level.typeOf(object), m_level.level.layer(m_layer)->name,
                                         m_level.flippedRows(), m_paths),
                      img2levelStyle);
}

void PlacedSection::update()
{
    const QList<ObjectPtr> &now = m_level.level.layer(m_layer)->as<ObjectLayer>()->objects;
    const QList<ObjectPtr> &before = m_objects;
    if (now.isSharedWith(before))
        return;
    // Edits in place keep their indices; only others need the table.
    QHash<const LevelObject *, qsizetype> known;
    for (qsizetype index = 0; now.size() != before.size() && index < before.size(); ++index)
        known.insert(before[index].get(), m_lines.of(index));
    LineTotals lines;
    for (qsizetype index = 0; index < now.size(); ++index) {
        const qsizetype count =
            index < before.size() && now[index] == before[index] ? m_lines.of(index) : known.value(now[index].get());
        lines.append(count > 0 ? count : 1 + std::ranges::count(textOf(*now[index]), '\n'));
    }
    m_lines = std::move(lines);
    m_objects = now;
}

TextItem PlacedSection::itemAt(qsizetype line)
{
    const int index = m_lines.itemAt(line);
    const LevelObject &object = *m_objects.at(index);
    return {m_lines.before(index), textOf(object), TextSubject{m_layer, object.box.toAlignedRect(), object.id}};
}

std::optional<qsizetype> PlacedSection::lineOf(ObjectId id) const
{
    const auto found = std::ranges::find(m_objects, id, &LevelObject::id);
    return found == m_objects.end() ? std::nullopt : std::optional(m_lines.before(found - m_objects.begin()));
}

} // namespace tw
