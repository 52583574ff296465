#include "core/level/edits/floating_cells.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/level/edits/layer_edits.h"
#include "core/level/file/level_file.h"

#include <algorithm>

namespace tw {
namespace {

/// Adds copies for several layers in one go, so that links between layers lead to the copies too.
ObjectIds pasteOntoLayers(Level &level, const QString &name, const std::vector<std::pair<LayerId, ObjectCopies>> &parts)
{
    if (parts.empty())
        return {};
    ObjectCopies all{parts.front().second.level};
    for (const auto &[layer, copies] : parts)
        all.objects.insert(all.objects.end(), copies.objects.begin(), copies.objects.end());
    const ObjectIds ids = pasteObjects(level, name, parts.front().first, std::move(all));
    auto next = ids.begin();
    for (const auto &[layer, copies] : parts) {
        const auto first = std::exchange(next, next + std::ssize(copies.objects));
        moveObjectsToLayer(level, {first, next}, layer);
    }
    return ids;
}

/// The layer that takes part of a cutting: its namesake if that can, else a new one.
LayerId layerForPasting(LoadedLevel &loaded, const StackCutting::Layer &part, QSize size, int index)
{
    Level &level = loaded.level;
    const LevelLayer *twin = level.layerNamed(part.name);
    if (twin == nullptr && part.isMain)
        twin = level.layer(level.mainLayer);
    if (twin != nullptr && !twin->locked) {
        const auto *cells = twin->as<CellLayer>();
        if (part.cells ? cells != nullptr && !isReadOnly(*cells) && cells->image.size() == size
                       : twin->as<ObjectLayer>() != nullptr)
            return twin->id;
    }
    LevelLayer added{.name = freeLayerName(level, part.name), .content = ObjectLayer()};
    if (part.cells)
        added.content = blankCellLayer(loaded);
    return level.insertLayer(index, std::move(added));
}

} // namespace

FloatingCells FloatingCells::lift(LoadedLevel level, const Grid &grid, const std::vector<LayerId> &layers,
                                  const CellSet &cells, bool copy)
{
    FloatingCells floating(std::move(level), grid);
    Level &under = floating.m_under.level;
    for (const LayerId id : layers) {
        if (const auto *placed = under.layer(id)->as<ObjectLayer>()) {
            for (const ObjectPtr &object : placed->objects) {
                if (cells.contains(grid.cellAt(grid.pointAt(object->box.center()))))
                    floating.m_objects.push_back(object->id);
            }
            continue;
        }
        CellImage &image = under.image(id);
        floating.m_clips[id] = Clip::of(image.cells, cells);
        if (!copy)
            image.cells.paint(cells, erasedSample(floating.m_under, id, image.info));
    }
    std::ranges::sort(floating.m_objects);
    if (copy)
        floating.floatCopiesOfObjects();
    return floating;
}

Result<FloatingCells> FloatingCells::paste(LoadedLevel level, const Grid &grid, const StackCutting &cutting)
{
    FloatingCells floating(std::move(level), grid);
    LoadedLevel &under = floating.m_under;
    std::vector<std::pair<LayerId, ObjectCopies>> objects;
    int index = 0;
    for (const StackCutting::Layer &part : cutting.layers) {
        const LayerId id = layerForPasting(under, part, grid.size, index);
        index = under.level.indexOf(id) + 1;
        if (!part.cells) {
            objects.emplace_back(id, part.objects);
            continue;
        }
        const std::optional<Clip> clip =
            part.cells->samplesFor(under.level.image(id).info, under.matcherOf(id)->legend());
        if (!clip)
            return fail({}, Tr::tr("the pasted image has too many colours for this level's palette"));
        floating.m_clips[id] = *clip;
    }
    if (std::ssize(under.level.layers) > mostLayers)
        return fail({}, Tr::tr("a level can have at most %1 layers").arg(mostLayers));
    floating.m_objects = pasteOntoLayers(under.level, documentStem(under.path), objects);
    return floating;
}

ObjectCopies FloatingCells::copiesOn(const LevelLayer &layer) const
{
    ObjectCopies copies{documentStem(m_under.path)};
    if (const auto *placed = layer.as<ObjectLayer>()) {
        for (const ObjectPtr &object : placed->objects) {
            if (std::ranges::binary_search(m_objects, object->id))
                copies.objects.push_back(*object);
        }
    }
    return copies;
}

void FloatingCells::floatCopiesOfObjects()
{
    std::vector<std::pair<LayerId, ObjectCopies>> parts;
    for (const LevelLayer &layer : m_under.level.layers) {
        if (ObjectCopies copies = copiesOn(layer); !copies.objects.empty())
            parts.emplace_back(layer.id, std::move(copies));
    }
    m_objects = pasteOntoLayers(m_under.level, documentStem(m_under.path), parts);
}

void FloatingCells::stamp()
{
    m_under.level = placed();
    floatCopiesOfObjects();
}

void FloatingCells::rearrange(const Rearrangement &how)
{
    const QRect before = shape().area();
    for (auto &[layer, clip] : m_clips)
        clip = how.ofCells(clip, m_grid, m_under.level.image(layer).info, *m_under.matcherOf(layer));
    if (m_objects.empty())
        return;
    changeObjects(m_under.level, m_objects, [&](LevelObject &object) {
        how.applyTo(object, m_under.typeOf(object), m_grid, before, shape().area());
    });
}

Level FloatingCells::placed() const
{
    Level level = m_under.level;
    for (const auto &[layer, clip] : m_clips)
        clip.pasteInto(level.image(layer).cells);
    return level;
}

Level FloatingCells::remainder() const
{
    Level level = m_under.level;
    removeObjects(level, m_objects);
    return level;
}

StackCutting FloatingCells::cutting() const
{
    StackCutting cutting;
    for (const LevelLayer &layer : m_under.level.layers) {
        if (holds(layer.id))
            cutting.layers.push_back({layer.name, layer.id == m_under.level.mainLayer,
                                      Cutting{m_under.level.image(layer.id).info, m_clips.at(layer.id)}});
        else if (ObjectCopies copies = copiesOn(layer); !copies.objects.empty())
            cutting.layers.push_back({.name = layer.name, .objects = std::move(copies)});
    }
    return cutting;
}

} // namespace tw
