#include "core/level/edits/layer_edits.h"

#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/cutting.h"
#include "core/level/cells/raster_operations.h"
#include "core/level/meaning/meanings.h"
#include "core/level/objects/object_edits.h"
#include "core/level/objects/object_json.h"

#include <algorithm>

namespace tw {
namespace {

/// The layer that is main once this one is gone; 0 if none can be.
LayerId heirOfMain(const Level &level)
{
    for (const LayerId id : level.cellLayers()) {
        if (id != level.mainLayer && level.image(id).size() == level.size())
            return id;
    }
    return 0;
}

/// The cells of a grid of size `to` that lie under `area` of one of size `from`.
QRect onOtherGrid(const QRect &area, QSize from, QSize to)
{
    const double across = 1.0 * to.width() / from.width();
    const double down = 1.0 * to.height() / from.height();
    const QRectF scaled(area.x() * across, area.y() * down, area.width() * across, area.height() * down);
    return from == to ? area : scaled.toAlignedRect();
}

QRectF cellsOfObject(const LevelObject &object)
{
    constexpr double sliver = 0.001;
    return {object.box.topLeft(), object.box.size().expandedTo({sliver, sliver})};
}

void reframeObjects(Level &level, const LoadedLevel &before, const QRect &area)
{
    const QRectF whole({}, before.level.size());
    const auto shift = [&area](QPointF point) { return point - area.topLeft(); };
    ObjectIds all;
    ObjectIds cutAway;
    level.forEachPlaced([&](const LevelLayer &, const ObjectPtr &object) {
        const QRectF cells = cellsOfObject(*object);
        (cells.intersects(whole) && !cells.intersects(area) ? cutAway : all).push_back(object->id);
    });
    std::ranges::sort(all);
    std::ranges::sort(cutAway);
    removeObjects(level, cutAway);
    if (area.topLeft().isNull())
        return;
    changeObjects(level, all, [&](LevelObject &object) {
        object.box.moveTopLeft(shift(object.box.topLeft()));
        if (const ObjectType *type = before.typeOf(object))
            mapPointFields(object.fields, *type, shift);
    });
    if (const ObjectType *type = before.type(u"level"))
        mapPointFields(level.properties, *type, shift);
}

} // namespace

bool isReadOnly(const CellLayer &layer)
{
    return !layer.part.isEmpty() || layer.image.info.isLayered();
}

ColorKey erasedKey(const LoadedLevel &level, LayerId layer)
{
    const Legend &legend = level.matcherOf(layer)->legend();
    const bool hasOwnEmpty = &legend != &level.legend() && legend.empty;
    return layer == level.level.mainLayer || hasOwnEmpty ? legend.emptyKey() : ColorKey();
}

Sample erasedSample(const LoadedLevel &level, LayerId layer, ImageInfo &image)
{
    const Legend &legend = level.matcherOf(layer)->legend();
    if (const std::optional<Sample> sample = sampleForKey(image, legend, erasedKey(level, layer)))
        return *sample;
    return *sampleForKey(image, legend, ColorKey());
}

CellSet paintedCells(const LoadedLevel &level, LayerId layer)
{
    CellImage image = level.level.image(layer);
    const Sample erased = erasedSample(level, layer, image.info);
    Meanings meanings(level.matcherOf(layer), image.info);
    const Meaning *nothing = &meanings.of(erased);
    return cellsWhere(image.cells, image.cells.rect(), [&](Sample sample) {
        return sample != erased && (nothing->unknown || &meanings.of(sample) != nothing);
    });
}

QString freeLayerName(const Level &level, const QString &wanted)
{
    QString name = wanted;
    for (int number = 2; level.layerNamed(name) != nullptr; ++number)
        name = QString("%1 %2").arg(wanted).arg(number);
    return name;
}

CellLayer blankCellLayer(const LoadedLevel &level)
{
    const CellImage &main = level.level.mainImage();
    const Legend &legend = level.matcher->legend();
    const bool sharesLegend = &legend == &level.legend();
    const int scale = sharesLegend ? main.scale : std::max(legend.scale, 1);
    ImageInfo info{.size = main.size() * scale, .hasAlpha = true};
    if (std::ranges::any_of(legend.entries, &ColorKey::isIndex, &LegendEntry::key)) {
        const bool takesMains = sharesLegend && main.info.isIndexed() && main.info.palette.size() < 256;
        info.palette = takesMains ? main.info.palette : std::vector{placeholderColor(0)};
    }
    const Sample clear = *sampleForKey(info, legend, ColorKey());
    return {CellImage{info, Raster(main.size(), clear), scale}};
}

LayerId duplicateLayer(Level &level, LayerId layer)
{
    LevelLayer copy = *level.layer(layer);
    copy.name = freeLayerName(level, Tr::tr("%1 copy").arg(copy.name));
    copy.comments = {};
    ObjectCopies objects;
    if (auto *cells = copy.as<CellLayer>()) {
        cells->imagePath.clear();
        cells->part.clear();
        cells->image.info.format = ImageFormat::Png;
    } else if (auto *placed = copy.as<ObjectLayer>()) {
        for (const ObjectPtr &object : std::exchange(placed->objects, {}))
            objects.objects.push_back(*object);
    }
    const LayerId id = level.insertLayer(level.indexOf(layer) + 1, std::move(copy));
    if (!objects.objects.empty())
        pasteObjects(level, {}, id, std::move(objects));
    return id;
}

void moveLayer(Level &level, LayerId layer, int index)
{
    const LevelLayer moved = *level.layer(layer);
    level.layers.erase(level.layers.begin() + level.indexOf(layer));
    level.layers.insert(level.layers.begin() + index, moved);
}

bool canRemoveLayer(const Level &level, LayerId layer)
{
    return layer != level.mainLayer || heirOfMain(level) != 0;
}

void removeLayer(Level &level, LayerId layer)
{
    if (layer == level.mainLayer)
        level.mainLayer = heirOfMain(level);
    level.layers.erase(level.layers.begin() + level.indexOf(layer));
    for (LevelLayer &each : level.layers) {
        if (auto *rules = each.as<RulesLayer>())
            rules->source = level.sourceOf(*rules);
    }
}

bool canMergeDown(const LoadedLevel &level, LayerId layer)
{
    const int index = level.level.indexOf(layer);
    if (index < 1)
        return false;
    const LevelLayer &upper = level.level.layers[index];
    const LevelLayer &lower = level.level.layers[index - 1];
    if (upper.content.index() != lower.content.index() || upper.offset != lower.offset || lower.locked)
        return false;
    const auto *cells = lower.as<CellLayer>();
    if (cells == nullptr)
        return lower.as<ObjectLayer>() != nullptr;
    return !isReadOnly(*cells) && level.matcherOf(layer) == level.matcherOf(lower.id) &&
           cells->image.size() == level.level.image(layer).size();
}

Result<Level> mergedDown(const LoadedLevel &level, LayerId layer)
{
    Level merged = level.level;
    const LevelLayer &upper = *level.level.layer(layer);
    LevelLayer &lower = merged.layers[merged.indexOf(layer) - 1];
    if (auto *cells = lower.as<CellLayer>()) {
        const CellImage &source = level.level.image(layer);
        // What the main layer calls empty is kept where nothing lies behind it.
        const auto isClear = [&](Sample sample) { return qAlpha(cells->image.info.colorOf(sample)) == 0; };
        const CellSet taken =
            paintedCells(level, layer).united(cellsWhere(cells->image.cells, source.cells.rect(), isClear));
        const std::optional<Clip> clip =
            Cutting::of(source, taken).samplesFor(cells->image.info, level.matcherOf(layer)->legend());
        if (!clip)
            return fail(level.path, Tr::tr("the layer has too many colours for the palette of the one behind it"));
        clip->pasteInto(cells->image.cells);
    } else {
        lower.as<ObjectLayer>()->objects += upper.as<ObjectLayer>()->objects;
    }
    for (const auto &[key, value] : upper.properties.items()) {
        if (!lower.properties.contains(key))
            lower.properties[key] = value;
    }
    if (merged.mainLayer == layer)
        merged.mainLayer = lower.id;
    for (LevelLayer &each : merged.layers) {
        if (auto *rules = each.as<RulesLayer>(); rules != nullptr && rules->source == layer)
            rules->source = lower.id;
    }
    removeLayer(merged, layer);
    return merged;
}

Result<Level> reframedLevel(const LoadedLevel &level, const QRect &area)
{
    Level after = level.level;
    for (const LayerId id : after.cellLayers()) {
        if (const LevelLayer &layer = *after.layer(id); isReadOnly(*layer.as<CellLayer>()))
            return fail(level.path, Tr::tr("the layer \"%1\" is read-only").arg(layer.name),
                        Tr::tr("resize its file in the paint program"));
        CellImage &image = after.image(id);
        const QRect own = onOtherGrid(area, level.level.size(), image.size());
        const Sample fill = image.cells.rect().contains(own) ? 0 : erasedSample(level, id, image.info);
        image = image.reframed(own, fill);
    }
    reframeObjects(after, level, area);
    return after;
}

QRect contentBounds(const LoadedLevel &level)
{
    const Level &stack = level.level;
    QRect bounds;
    for (const LayerId id : stack.cellLayers())
        bounds |= onOtherGrid(paintedCells(level, id).bounds(), stack.image(id).size(), stack.size());
    stack.forEachPlaced(
        [&bounds](const LevelLayer &, const ObjectPtr &object) { bounds |= cellsOfObject(*object).toAlignedRect(); });
    return bounds & QRect({}, stack.size());
}

} // namespace tw
