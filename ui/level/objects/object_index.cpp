#include "ui/level/objects/object_index.h"

#include "core/level/objects/listed_objects.h"
#include "core/level/objects/object_points.h"
#include "ui/level/document/level_document.h"

#include <QColor>

#include <algorithm>

namespace tw {
namespace {

/// Never empty, since QRectF leaves empty boxes out of unions and intersections.
QRectF solidBounds(const QPolygonF &pixels)
{
    return pixels.boundingRect().adjusted(-1e-3, -1e-3, 1e-3, 1e-3);
}

} // namespace

QRgb ObjectIndex::colorOf(const QString &name) const
{
    if (const ObjectType *described = type(name); described != nullptr && described->color)
        return *described->color;
    if (const int entry = entryOfType(name); entry >= 0)
        return m_document.legendOf(m_document.level().mainLayer).legend().entries[entry].key.color();
    if (name.isEmpty())
        return qRgb(150, 156, 168);
    uint hue = 205;
    for (const QChar letter : name)
        hue = (hue * 31 + letter.unicode()) % 359;
    return QColor::fromHsv(static_cast<int>(hue), 190, 235).rgb();
}

const ObjectType *ObjectIndex::type(const QString &name) const
{
    const ObjectType *described = m_document.legends().ofLevel().legend().type(name);
    return described != nullptr ? described : m_document.legendOf(m_document.level().mainLayer).legend().type(name);
}

ObjectIndex::Entry ObjectIndex::entryOf(const LevelLayer &layer, const ObjectPtr &object) const
{
    const Grid &grid = m_document.grid();
    const ObjectType *described = type(object->type);
    Entry entry{.object = object,
                .layer = layer.id,
                .offset = layer.offset,
                .bounds = solidBounds(objectOutline(grid, *object)).translated(layer.offset),
                .hasArt = !object->look.is_null() || (described != nullptr && !described->art.isEmpty()),
                .color = colorOf(object->type)};
    entry.reach = entry.bounds;
    for (const PointChain &chain : pointChainsOf(*object, described)) {
        if (!chain.points.isEmpty())
            entry.reach |= solidBounds(chain.pixels(grid, *object)).translated(layer.offset);
    }
    forEachRef(object->fields, [&entry](const std::string &, const ObjectRef &ref) {
        if (ref.level.isEmpty())
            entry.targets.push_back(ref.id);
    });
    return entry;
}

void ObjectIndex::rebuild()
{
    m_entriesByType.clear();
    const std::vector<LegendEntry> &painted = m_document.legendOf(m_document.level().mainLayer).legend().entries;
    for (int entry = static_cast<int>(painted.size()) - 1; entry >= 0; --entry) {
        if (const auto &object = painted[entry].object;
            object && object->contains("type") && painted[entry].key.isExactColor())
            m_entriesByType.insert(displayText(object->at("type")), entry);
    }
    m_layers.clear();
    m_document.level().forEachPlaced([this](const LevelLayer &layer, const ObjectPtr &object) {
        m_layers[layer.id].push_back(entryOf(layer, object));
    });
    number();
}

void ObjectIndex::number()
{
    m_byId.clear();
    for (const auto &[layer, entries] : m_layers) {
        for (const Entry &entry : entries)
            m_byId.insert(entry.object->id, &entry);
    }
}

QRectF ObjectIndex::update(LayerId layer, const ObjectIds &changed)
{
    const QRectF before = areaOf(changed);
    const LevelLayer &owner = *m_document.level().layer(layer);
    const QList<ObjectPtr> &objects = owner.as<ObjectLayer>()->objects;
    std::vector<Entry> &entries = m_layers[layer];
    const auto hasSameId = [](const Entry &entry, const ObjectPtr &object) { return entry.object->id == object->id; };
    if (std::ranges::equal(entries, objects, hasSameId)) {
        for (qsizetype index = 0; index < objects.size(); ++index) {
            if (entries[index].object != objects[index])
                entries[index] = entryOf(owner, objects[index]);
        }
    } else {
        std::vector<Entry> now;
        now.reserve(objects.size());
        for (const ObjectPtr &object : objects) {
            const Entry *known = find(object->id);
            now.push_back(known && known->object == object && known->layer == layer ? *known : entryOf(owner, object));
        }
        entries = std::move(now);
        number();
    }
    return before | areaOf(changed);
}

const std::vector<ObjectIndex::Entry> &ObjectIndex::ofLayer(LayerId layer) const
{
    static const std::vector<Entry> none;
    const auto found = m_layers.find(layer);
    return found == m_layers.end() ? none : found->second;
}

const ObjectIndex::Entry *ObjectIndex::find(ObjectId id) const
{
    return m_byId.value(id);
}

QRectF ObjectIndex::areaOf(const ObjectIds &ids) const
{
    QRectF area;
    for (const ObjectId id : ids) {
        const Entry *entry = find(id);
        if (entry == nullptr)
            continue;
        area |= entry->reach;
        for (const ObjectId target : entry->targets)
            area |= find(target) != nullptr ? find(target)->bounds : QRectF();
    }
    const auto isWanted = [&ids](ObjectId id) { return std::ranges::binary_search(ids, id); };
    for (const auto &[layer, entries] : m_layers) {
        for (const Entry &entry : entries) {
            if (!entry.targets.empty() && std::ranges::any_of(entry.targets, isWanted))
                area |= entry.bounds;
        }
    }
    return area;
}

} // namespace tw
