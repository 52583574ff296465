#include "core/level/meaning/painted_objects.h"

namespace tw {

PaintedObjects::PaintedObjects(Raster cells, Meanings &meanings, bool flipY)
    : m_cells(std::move(cells)),
      m_meanings(&meanings),
      m_flipY(flipY),
      m_merged(m_cells, meanings),
      m_hasSingles(std::ranges::any_of(meanings.legend().entries, [](const LegendEntry &entry) {
          return entry.object && entry.merge == Merge::None;
      }))
{
}

bool PaintedObjects::holdsSingles(const Chunk &chunk) const
{
    return m_hasSingles && chunk.holds([this](Sample sample) {
        return std::ranges::any_of(m_meanings->of(sample).objects, [this](int kind) { return isSingle(kind); });
    });
}

void PaintedObjects::addSingles(std::vector<PaintedObject> &objects, const Chunk &chunk, QPoint origin) const
{
    bool aboveHadNone = false;
    for (int y = 0; y < chunk.size().height(); ++y) {
        if (aboveHadNone && chunk.repeatsRow(y, y - 1))
            continue;
        const size_t known = objects.size();
        chunk.forEachRun(y, [&](Sample sample, int left, int right) {
            for (const int kind : m_meanings->of(sample).objects) {
                for (int x = left; isSingle(kind) && x < right; ++x)
                    objects.push_back({QRect(origin + QPoint(x, y), QSize(1, 1)), kind});
            }
        });
        aboveHadNone = objects.size() == known;
    }
}

std::vector<PaintedObject> PaintedObjects::band(int index) const
{
    std::vector<PaintedObject> objects = m_merged.inBand(index);
    for (int row = 0; row < m_cells.chunkRows(); ++row) {
        if (const Chunk &chunk = m_cells.chunk(index, row); holdsSingles(chunk))
            addSingles(objects, chunk, QPoint(index, row) * Chunk::side);
    }
    const auto place = [this](const PaintedObject &object) {
        return (qint64{object.cells.left()} << 32) + (m_flipY ? -object.cells.bottom() : object.cells.top());
    };
    std::ranges::sort(objects, [&](const PaintedObject &left, const PaintedObject &right) {
        if (place(left) != place(right))
            return place(left) < place(right);
        return m_meanings->objectKind(left.kind).entry < m_meanings->objectKind(right.kind).entry;
    });
    return objects;
}

std::vector<PaintedObject> PaintedObjects::all() const
{
    std::vector<PaintedObject> objects;
    for (int index = 0; index < bandCount(); ++index) {
        const std::vector<PaintedObject> more = band(index);
        objects.insert(objects.end(), more.begin(), more.end());
    }
    return objects;
}

std::vector<PaintedObject> PaintedObjects::at(QPoint cell) const
{
    std::vector<PaintedObject> objects;
    for (const int kind : m_meanings->of(m_cells.at(cell)).objects)
        objects.push_back(isSingle(kind) ? PaintedObject{QRect(cell, cell), kind} : *m_merged.covering(cell, kind));
    return objects;
}

std::vector<int> PaintedObjects::apply(const RasterPatch &patch)
{
    m_cells.apply(patch);
    std::set<int> changed = m_merged.apply(m_cells, patch);
    for (const RasterPatch::Change &change : patch.changes) {
        std::vector<PaintedObject> before;
        std::vector<PaintedObject> after;
        if (changed.contains(change.chunk.x()) || (!holdsSingles(*change.before) && !holdsSingles(*change.after)))
            continue;
        addSingles(before, *change.before, {});
        addSingles(after, *change.after, {});
        if (before != after)
            changed.insert(change.chunk.x());
    }
    return {changed.begin(), changed.end()};
}

} // namespace tw
