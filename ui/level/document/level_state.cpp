#include "ui/level/document/level_state.h"

#include <algorithm>
#include <unordered_set>

namespace tw {
namespace {

/// All of a layer but its cells or objects.
LevelLayer emptiedLayer(LevelLayer layer)
{
    if (auto *cells = layer.as<CellLayer>()) {
        cells->image = {};
        cells->imagePath.clear();
    } else if (auto *placed = layer.as<ObjectLayer>()) {
        placed->objects = {};
    }
    return layer;
}

std::vector<int> differingObjectIds(const ObjectLayer &before, const ObjectLayer &after)
{
    std::vector<int> ids;
    if (before.objects.size() == after.objects.size()) {
        for (qsizetype index = 0; index < before.objects.size(); ++index) {
            if (before.objects[index] != after.objects[index])
                ids.insert(ids.end(), {before.objects[index]->id, after.objects[index]->id});
        }
    } else {
        std::unordered_set<const LevelObject *> gone;
        for (const auto &object : before.objects)
            gone.insert(object.get());
        for (const auto &object : after.objects) {
            if (gone.erase(object.get()) == 0)
                ids.push_back(object->id);
        }
        for (const auto &object : before.objects) {
            if (gone.contains(object.get()))
                ids.push_back(object->id);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

bool hasSameHead(Level left, Level right)
{
    left.layers.clear();
    right.layers.clear();
    return withoutImages(std::move(left)) == withoutImages(std::move(right));
}

} // namespace

bool looksTheSame(const CellImage &image, const CellImage &earlier)
{
    const std::vector<QRgb> &palette = earlier.info.palette;
    return image.scale == earlier.scale && image.info.isIndexed() == earlier.info.isIndexed() &&
           std::ranges::mismatch(palette, image.info.palette).in1 == palette.end() && image.cells == earlier.cells;
}

Level withoutImages(Level level)
{
    for (LevelLayer &layer : level.layers) {
        if (layer.as<CellLayer>() != nullptr)
            layer = emptiedLayer(layer);
    }
    level.lastLayerId = 0;
    level.lastObjectId = 0;
    return level;
}

std::vector<Change> changesBetween(const Level &before, const Level &after)
{
    if (before.layers.size() != after.layers.size() || !hasSameHead(before, after))
        return {Change()};
    std::vector<Change> changes;
    bool restacked = false;
    for (int index = 0; index < std::ssize(after.layers); ++index) {
        const LevelLayer &now = after.layers[index];
        const LevelLayer *was = before.layer(now.id);
        if (was == nullptr)
            return {Change()};
        const LevelLayer oldFrame = emptiedLayer(*was);
        const LevelLayer newFrame = emptiedLayer(now);
        if (oldFrame.content != newFrame.content)
            return {Change()};
        restacked = restacked || before.layers[index].id != now.id || oldFrame != newFrame;
        if (const auto *cells = now.as<CellLayer>()) {
            const CellImage &old = was->as<CellLayer>()->image;
            if (old.info != cells->image.info || old.scale != cells->image.scale)
                return {Change()};
            if (const RasterPatch patch = old.cells.patchTo(cells->image.cells); !patch.changes.empty())
                changes.push_back(Change::ofCells(patch.bounds(), now.id));
        } else if (const auto *placed = now.as<ObjectLayer>(); placed && *placed != *was->as<ObjectLayer>()) {
            changes.push_back(Change::ofItems(differingObjectIds(*was->as<ObjectLayer>(), *placed), {}, now.id));
        }
    }
    if (restacked)
        changes.push_back(Change::of(Change::Kind::Layers));
    return changes;
}

} // namespace tw
