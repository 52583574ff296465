#include "core/level/level.h"

#include <algorithm>

namespace tw {

bool ObjectLayer::operator==(const ObjectLayer &other) const
{
    return objects.isSharedWith(other.objects) ||
           std::ranges::equal(objects, other.objects,
                              [](const auto &left, const auto &right) { return left == right || *left == *right; });
}

Level Level::ofImage(CellImage image, const QString &imagePath)
{
    Level level;
    level.mainLayer = level.insertLayer(0, {.name = "ground", .content = CellLayer{std::move(image), imagePath}});
    return level;
}

int Level::indexOf(LayerId id) const
{
    const auto found = std::ranges::find(layers, id, &LevelLayer::id);
    return found == layers.end() ? -1 : static_cast<int>(found - layers.begin());
}

const LevelLayer *Level::layer(LayerId id) const
{
    const int index = indexOf(id);
    return index < 0 ? nullptr : &layers[index];
}

LevelLayer *Level::layer(LayerId id)
{
    const int index = indexOf(id);
    return index < 0 ? nullptr : &layers[index];
}

const LevelLayer *Level::layerNamed(const QString &name) const
{
    const auto found = std::ranges::find(layers, name, &LevelLayer::name);
    return found == layers.end() ? nullptr : &*found;
}

std::vector<LayerId> Level::cellLayers() const
{
    std::vector<LayerId> ids;
    for (const LevelLayer &each : layers) {
        if (each.as<CellLayer>())
            ids.push_back(each.id);
    }
    return ids;
}

LayerId Level::insertLayer(int index, LevelLayer added)
{
    added.id = ++lastLayerId;
    layers.insert(layers.begin() + index, std::move(added));
    return lastLayerId;
}

} // namespace tw
