#include "core/level/level_difference.h"

#include <algorithm>
#include <map>

namespace tw {
namespace {

CellSet differingCells(const CellImage &own, const CellImage &other)
{
    const QSize shared = own.size().boundedTo(other.size());
    // Under one palette, two indices of one colour may mean different things.
    const bool bySample = own.info.palette == other.info.palette;
    std::vector<Span> spans;
    std::vector<Sample> ours(shared.width());
    std::vector<Sample> theirs(shared.width());
    for (int y = 0; y < shared.height(); ++y) {
        own.cells.readRow(y, ours);
        other.cells.readRow(y, theirs);
        for (int x = 0; x < shared.width(); ++x) {
            if (bySample ? ours[x] == theirs[x] : own.info.colorOf(ours[x]) == other.info.colorOf(theirs[x]))
                continue;
            if (!spans.empty() && spans.back().y == y && spans.back().right == x)
                ++spans.back().right;
            else
                spans.push_back({y, x, x + 1});
        }
    }
    const CellSet either = CellSet(own.cells.rect()).united(CellSet(other.cells.rect()));
    return CellSet(std::move(spans)).united(either.subtracted(CellSet(QRect({}, shared))));
}

const LevelLayer *counterpartOf(const LevelLayer &layer, const Level &own, const Level &other)
{
    if (layer.id == own.mainLayer)
        return other.layer(other.mainLayer);
    const LevelLayer *named = other.layerNamed(layer.name);
    const bool fits =
        named != nullptr && named->id != other.mainLayer && named->content.index() == layer.content.index();
    return fits ? named : nullptr;
}

bool isSameObject(const LevelObject &own, const LevelObject &other)
{
    // Unordered, since the order of keys means nothing.
    return own.type == other.type && own.box == other.box && own.rotation == other.rotation &&
           own.shape == other.shape && own.points == other.points && own.look == other.look &&
           nlohmann::json(own.fields) == nlohmann::json(other.fields);
}

} // namespace

qint64 LevelDifference::cellCount() const
{
    qint64 count = 0;
    for (const Cells &layer : cells)
        count += layer.cells.count();
    return count;
}

LevelDifference compareLevels(const Level &own, const Level &other)
{
    LevelDifference found{.hasOtherProperties = nlohmann::json(own.properties) != nlohmann::json(other.properties)};
    for (const LevelLayer &layer : own.layers) {
        const LevelLayer *counterpart = counterpartOf(layer, own, other);
        if (counterpart == nullptr) {
            found.ownLayers << layer.name;
        } else if (layer.as<CellLayer>() != nullptr) {
            if (CellSet cells = differingCells(own.image(layer.id), other.image(counterpart->id)); !cells.isEmpty())
                found.cells.push_back({layer.id, counterpart->id, std::move(cells)});
        }
    }
    for (const LevelLayer &layer : other.layers) {
        if (counterpartOf(layer, other, own) == nullptr)
            found.otherLayers << layer.name;
    }
    std::map<ObjectId, LevelDifference::Object> pairs;
    own.forEachPlaced([&](const LevelLayer &, const ObjectPtr &object) { pairs[object->id].own = object; });
    other.forEachPlaced([&](const LevelLayer &, const ObjectPtr &object) { pairs[object->id].other = object; });
    for (const auto &[id, pair] : pairs) {
        if (!pair.own || !pair.other || !isSameObject(*pair.own, *pair.other))
            found.objects.push_back(pair);
    }
    return found;
}

} // namespace tw
