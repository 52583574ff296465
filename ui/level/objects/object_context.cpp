#include "ui/level/objects/object_context.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/meaning/painted_objects.h"
#include "ui/document/workspace.h"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

/// The cell without the entry's object. An entry that owns some channels leaves the others as they are.
Sample withoutEntry(Sample sample, ImageInfo &image, const Legend &legend, const ColorKey &key, Sample erased)
{
    if (!key.isPattern())
        return erased;
    const QRgb rest = (image.colorOf(sample) & key.wildcards) | (image.colorOf(erased) & ~key.wildcards);
    Meanings meanings(std::make_shared<const Matcher>(legend), image);
    const bool sharesCell = meanings.of(sample).entries.size() > 1;
    return sharesCell ? sampleForColor(image, legend, rest | (image.colorOf(sample) & alphaChannel)) : erased;
}

/// Fills in what the type lacks, and adds it if need be. The entry's art is resolved.
void describeLikeEntry(Legend &legend, const QString &name, const LegendEntry &entry)
{
    auto type = std::ranges::find(legend.types, name, &ObjectType::name);
    if (type == legend.types.end())
        type = legend.types.insert(type, ObjectType{.name = name});
    if (type->art.isEmpty() && !entry.art.isEmpty()) {
        static_cast<EntryArt &>(*type) = {.art = legend.path.isEmpty() ? entry.art : relativeTo(legend.path, entry.art),
                                          .frame = entry.frame,
                                          .sheet = entry.sheet,
                                          .anchor = entry.anchor,
                                          .offset = entry.offset,
                                          .colorKey = entry.colorKey,
                                          .draw = entry.draw};
    }
    if (type->role.kind == Role::None)
        type->role = entry.role;
}

} // namespace

Snap ObjectContext::snapWith(Qt::KeyboardModifiers modifiers) const
{
    return modifiers.testFlag(Qt::ControlModifier) ? Snap::None : snap;
}

std::vector<ObjectId> ObjectContext::objectsAt(QPointF position, double zoom, bool evenLocked) const
{
    const double reach = 5 / zoom;
    const QRectF near(position - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    std::vector<std::pair<std::pair<bool, double>, ObjectId>> hits;
    for (const LevelLayer &layer : document.level().layers) {
        if (!layer.visible || (layer.locked && !evenLocked))
            continue;
        for (const ObjectIndex::Entry &entry : index.ofLayer(layer.id)) {
            const QPointF place = position - layer.offset;
            if (!entry.bounds.intersects(near) || !objectCovers(grid(), *entry.object, place, reach))
                continue;
            const bool isThin = entry.object->shape == ObjectShape::Point || entry.object->shape == ObjectShape::Line;
            const bool isBeside = !isThin && !objectCovers(grid(), *entry.object, place, 0);
            // The smaller comes first, so that a zone does not hide what stands in it.
            hits.push_back(
                {{isBeside, isThin ? 0 : entry.object->box.width() * entry.object->box.height()}, entry.object->id});
        }
    }
    std::ranges::reverse(hits);
    std::ranges::stable_sort(hits, [](const auto &left, const auto &right) { return left.first < right.first; });
    std::vector<ObjectId> ids;
    ids.reserve(hits.size());
    for (const auto &hit : hits)
        ids.push_back(hit.second);
    return ids;
}

ObjectIds ObjectContext::objectsIn(const QRectF &area) const
{
    ObjectIds ids;
    for (const LevelLayer &layer : document.level().layers) {
        if (!layer.visible || layer.locked)
            continue;
        for (const ObjectIndex::Entry &entry : index.ofLayer(layer.id)) {
            if (entry.bounds.intersects(area))
                ids.push_back(entry.object->id);
        }
    }
    std::ranges::sort(ids);
    return ids;
}

std::optional<PaintedPick> ObjectContext::paintedAt(QPointF position) const
{
    const std::vector<LevelLayer> &layers = document.level().layers;
    for (size_t above = layers.size(); above > 0; --above) {
        const LevelLayer *layer = &layers[above - 1];
        if (layer->as<CellLayer>() == nullptr || !layer->visible || layer->locked)
            continue;
        const Grid cells = document.gridOf(layer->id);
        const QPoint cell = cells.cellAt(position - layer->offset);
        const Raster &raster = document.level().image(layer->id).cells;
        Meanings &meanings = document.meaningsOf(layer->id);
        if (!cells.contains(cell) || meanings.of(raster.at(cell)).objects.empty())
            continue;
        PaintedObject found{QRect(cell, QSize(1, 1)), meanings.of(raster.at(cell)).objects.back()};
        if (meanings.objectKind(found.kind).merge != Merge::None)
            found = PaintedObjects(raster, meanings, false).at(cell).back();
        const ObjectKind &kind = meanings.objectKind(found.kind);
        PaintedPick pick{
            layer->id, found.cells, kind.entry,
            objectOfPainted(kind.fields, index.type(displayText(kind.fields.value("type", Json("")))), found.cells)};
        if (cells.cell != grid().cell)
            pick.object.box = grid().cellsOfBox(cells.objectBox(pick.object.box));
        return pick;
    }
    return {};
}

void ObjectContext::select(std::vector<ObjectId> ids)
{
    std::erase_if(ids, [this](ObjectId id) { return index.find(id) == nullptr; });
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    selectPainted({});
    const auto isOnActiveLayer = [this](ObjectId id) { return index.find(id)->layer == document.activeLayer().id; };
    if (!ids.empty())
        document.select({});
    if (!ids.empty() && std::ranges::none_of(ids, isOnActiveLayer))
        document.setActiveLayer(index.find(ids.front())->layer);
    document.selectObjects(std::move(ids));
}

void ObjectContext::selectPainted(std::optional<PaintedPick> pick)
{
    if (!pick && !m_painted)
        return;
    if (pick) {
        document.select({});
        document.selectObjects({});
    }
    m_painted = std::move(pick);
    m_picking.reset();
    emit handChanged();
}

ObjectIds ObjectContext::editable() const
{
    ObjectIds ids = document.selectedObjects();
    std::erase_if(ids, [this](ObjectId id) {
        const ObjectIndex::Entry *entry = index.find(id);
        const LevelLayer *layer = entry != nullptr ? document.level().layer(entry->layer) : nullptr;
        return layer == nullptr || layer->locked;
    });
    return ids;
}

LayerId ObjectContext::layerForNew(LevelState &state)
{
    return state.activeLayer = openObjectLayer(state.level, state.activeLayer);
}

bool ObjectContext::mayAdd() const
{
    const LevelLayer &layer = document.activeLayer();
    const bool isOpen = layer.as<ObjectLayer>() == nullptr || (layer.visible && !layer.locked);
    if (!isOpen)
        document.notices().show(
            {"paint", Notice::Tone::Information,
             (layer.locked ? Tr::tr("The layer \"%1\" is locked.") : Tr::tr("The layer \"%1\" is hidden."))
                 .arg(layer.name)});
    return isOpen;
}

/// Unless its type has art, or the entry's would be pulled out of shape, since a `look` is stretched to its box.
void ObjectContext::dressLike(LevelObject &object, LayerId layer, int entry, const PickedPiece &piece) const
{
    const LegendBinding &binding = document.legendOf(layer);
    const LegendArt &art = *binding.art().art();
    const ObjectType *type = index.type(object.type);
    const ArtPiece *typical = art.typicalPiece(art.entries[entry]);
    if (typical == nullptr || (type != nullptr && !type->art.isEmpty()))
        return;
    const QSizeF box = grid().objectBox(object.box).size();
    const auto isNear = [](double side, double wanted) { return std::abs(side - wanted) <= wanted / 4; };
    if (isNear(typical->size().width(), box.width()) && isNear(typical->size().height(), box.height()))
        object.look = lookOfEntry(binding.legend(), binding.legend().entries[entry], piece);
}

LevelObject ObjectContext::newObject() const
{
    const int entry = index.type(newType) == nullptr && newShape == ObjectShape::Rect ? index.entryOfType(newType) : -1;
    if (entry < 0)
        return {.type = newType, .shape = newShape};
    const LayerId main = document.level().mainLayer;
    const Matcher &matcher = *document.legendOf(main).matcher();
    LevelObject object =
        objectOfPainted(matcher.objectOf(entry, matcher.legend().entries[entry].key.color()), nullptr, {0, 0, 1, 1});
    dressLike(object, main, entry, {});
    return object;
}

void ObjectContext::offerEntryToType(const LevelObject &placed) const
{
    const int found = index.entryOfType(placed.type);
    if (found < 0)
        return;
    const Legend &legend = document.legendOf(document.level().mainLayer).legend();
    LegendEntry entry = legend.entries[found];
    entry.art = legend.artPath(entry);
    const ObjectType *type = index.type(placed.type);
    const bool lacksArt = !entry.art.isEmpty() && placed.look.is_null() && (type == nullptr || type->art.isEmpty());
    const bool lacksRole = entry.role.kind != Role::None && (type == nullptr || type->role.kind == Role::None);
    if (!lacksArt && !lacksRole)
        return;
    const QString text = Tr::tr("Give Them to the Type");
    const auto give = [&level = document, name = placed.type, entry, text] {
        LegendDocument &types = *level.legends().ofLevel().document();
        Legend after = types.legend();
        describeLikeEntry(after, name, entry);
        types.edit(level, text, after);
    };
    document.notices().show({"typeOfEntry",
                             Notice::Tone::Information,
                             Tr::tr("A placed %1 has the art and the role of its type, not those of the entry %2.")
                                 .arg(placed.type, entry.label()),
                             {{text, give}}});
}

ObjectId ObjectContext::lift(Level &level, const PaintedPick &pick) const
{
    CellImage &image = level.image(pick.layer);
    const Legend &legend = document.legendOf(pick.layer).legend();
    const LegendEntry &entry = legend.entries[pick.entry];
    const Matcher &matcher = *document.legendOf(pick.layer).matcher();
    const Match match = matcher.match(image.info, image.cells.at(pick.cells.topLeft()));
    const Sample erased = document.erasedSample(pick.layer, image.info);
    std::map<Sample, Sample> replaced;
    image.cells.edit(CellSet(pick.cells), [&](const Span &, std::span<Sample> samples) {
        for (Sample &sample : samples) {
            if (!replaced.contains(sample))
                replaced[sample] = withoutEntry(sample, image.info, legend, entry.key, erased);
            sample = replaced[sample];
        }
    });
    if (matcher.valueOf(matcher.match(image.info, image.cells.at(pick.cells.topLeft()))) != matcher.valueOf(match))
        document.notices().show({"liftedValue", Notice::Tone::Warning,
                                 Tr::tr("%1 is now a placed object, so its cells no longer have the value %2.")
                                     .arg(entry.label(), displayText(matcher.valueOf(match)))});
    LevelObject object = pick.object;
    dressLike(object, pick.layer, pick.entry, matcher.pieceOf(pick.entry, match));
    return addObject(level, openObjectLayer(level, document.activeLayer().id), std::move(object));
}

void ObjectContext::edit(const QString &text, const Edit &change, const QString &mergeKey)
{
    LevelState state = document.gesture().settled();
    const ObjectIds selected = state.selectedObjects;
    if (const std::optional<PaintedPick> pick = std::exchange(m_painted, std::nullopt)) {
        state.selectedObjects = {lift(state.level, *pick)};
        layerForNew(state);
        offerEntryToType(*objectsWithIds(state.level, state.selectedObjects).front());
    } else {
        state.selectedObjects = editable();
    }
    if (state.selectedObjects.empty() && !selected.empty())
        document.workspace().announce(Tr::tr("The selected objects are on a locked layer"));
    else
        change(state);
    if (state.level == document.level())
        return;
    // Lifting changes the selection, which would end the picking of points.
    const std::optional<TypedField> picking = m_picking;
    document.gesture().edit(text, state, mergeKey);
    m_picking = picking;
    emit handChanged();
}

void ObjectContext::editSelected(const QString &text, const std::function<void(LevelObject &)> &change,
                                 const QString &mergeKey)
{
    edit(text, [&change](LevelState &state) { changeObjects(state.level, state.selectedObjects, change); }, mergeKey);
}

void ObjectContext::startPicking(std::optional<TypedField> field)
{
    if (std::exchange(m_picking, std::move(field)) || m_picking)
        emit handChanged();
}

void ObjectContext::offerTyping(const QString &type, bool onlyEmpty)
{
    const ObjectType *described = index.type(type);
    if (described == nullptr)
        return;
    const auto field = std::ranges::find_if(described->fields, [onlyEmpty](const TypedField &each) {
        const bool isEmpty = !each.defaultValue || displayText(*each.defaultValue).isEmpty();
        return (each.kind == FieldKind::String || each.kind == FieldKind::Text) && (isEmpty || !onlyEmpty);
    });
    if (field == described->fields.end())
        return;
    *fieldFocus = QString::fromStdString(field->name);
    emit typingWanted();
}

} // namespace tw
