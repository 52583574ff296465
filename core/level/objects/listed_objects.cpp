#include "core/level/objects/listed_objects.h"

#include "core/level/meaning/painted_objects.h"
#include "core/level/objects/object_json.h"

namespace tw {
namespace {

ListedObject listedPainted(LayerId layer, const ObjectKind &kind)
{
    ListedObject listed{.layer = layer, .entry = kind.entry, .described = kind.type, .fields = kind.fields};
    if (const auto type = kind.fields.find("type"); type != kind.fields.end())
        listed.type = displayText(*type);
    for (const char *name : {"type", "x", "y"})
        listed.fields.erase(name);
    if (kind.merge != Merge::None) {
        listed.fields.erase("width");
        listed.fields.erase("height");
    }
    return listed;
}

void visitNestedRefs(const Json &value, const std::function<void(const ObjectRef &)> &visit)
{
    if (const std::optional<ObjectRef> ref = ObjectRef::of(value)) {
        visit(*ref);
    } else if (value.is_structured()) {
        for (const Json &item : value)
            visitNestedRefs(item, visit);
    }
}

} // namespace

Status forEachObject(const LoadedLevel &level, LayerId layer, const std::function<Status(const ListedObject &)> &visit)
{
    if (const auto *placed = level.level.layer(layer)->as<ObjectLayer>()) {
        for (const ObjectPtr &object : placed->objects) {
            const ObjectType *type = level.typeOf(*object);
            TW_TRY(visit(
                {layer, object.get(), -1, object->type, type, object->box, exportedFields(object->fields, type)}));
        }
    } else if (const auto *cells = level.level.layer(layer)->as<CellLayer>()) {
        Meanings meanings(level.matcherOf(layer), cells->image.info, level.matcher);
        const PaintedObjects painted(cells->image.cells, meanings, false);
        std::map<int, ListedObject> byKind;
        for (int band = 0; band < painted.bandCount(); ++band) {
            for (const PaintedObject &object : painted.band(band)) {
                if (!byKind.contains(object.kind))
                    byKind[object.kind] = listedPainted(layer, meanings.objectKind(object.kind));
                ListedObject &listed = byKind[object.kind];
                listed.box = object.cells;
                TW_TRY(visit(listed));
            }
        }
    }
    return {};
}

std::vector<const LevelLayer *> layersInObjectOrder(const Level &level)
{
    std::vector<const LevelLayer *> layers{level.layer(level.mainLayer)};
    for (const LevelLayer &layer : level.layers) {
        if (layer.id != level.mainLayer)
            layers.push_back(&layer);
    }
    return layers;
}

Json levelProperties(const LoadedLevel &level, bool honourFlipY)
{
    return exportedFields(level.level.properties, level.type(levelTypeName),
                          honourFlipY ? level.flippedRows() : std::nullopt);
}

void forEachRef(const Json &fields, const std::function<void(const std::string &, const ObjectRef &)> &visit)
{
    for (const auto &field : fields.items())
        visitNestedRefs(field.value(), [&](const ObjectRef &ref) { visit(field.key(), ref); });
}

} // namespace tw
