#include "core/level/objects/object_edits.h"

#include "core/base/json/json_writer.h"
#include "core/legend/keys/key_table.h"
#include "core/legend/matcher.h"
#include "core/level/objects/object_json.h"

#include <QHash>

#include <algorithm>

namespace tw {
namespace {

auto isAmong(const ObjectIds &ids)
{
    return [&ids](const ObjectPtr &object) { return std::ranges::binary_search(ids, object->id); };
}

template <typename Wanted>
void changeObjectsWhere(Level &level, const Wanted &wanted, const std::function<void(LevelObject &)> &change)
{
    for (LevelLayer &layer : level.layers) {
        auto *placed = layer.as<ObjectLayer>();
        for (qsizetype index = 0; placed != nullptr && index < placed->objects.size(); ++index) {
            if (!wanted(placed->objects.at(index)))
                continue;
            LevelObject changed = *placed->objects.at(index);
            change(changed);
            if (changed != *placed->objects.at(index))
                placed->objects[index] = std::make_shared<const LevelObject>(std::move(changed));
        }
    }
}

/// The lists that hold some of these objects. The others are not detached.
void forEachListWith(Level &level, const ObjectIds &ids, const std::function<void(QList<ObjectPtr> &)> &change)
{
    for (LevelLayer &layer : level.layers) {
        if (auto *placed = layer.as<ObjectLayer>();
            placed && std::ranges::any_of(std::as_const(placed->objects), isAmong(ids)))
            change(placed->objects);
    }
}

void redirectRefs(Json &value, const std::function<void(ObjectRef &)> &redirect)
{
    if (const std::optional<ObjectRef> before = ObjectRef::of(value)) {
        ObjectRef ref = *before;
        redirect(ref);
        if (ref != *before)
            value = ref.toJson();
    } else if (value.is_structured()) {
        for (Json &item : value)
            redirectRefs(item, redirect);
    }
}

/// Field by field, since a field may itself be called "ref".
void redirectFields(Json &fields, const std::function<void(ObjectRef &)> &redirect)
{
    for (Json &value : fields)
        redirectRefs(value, redirect);
}

/// Links to objects that were cut, and have now come back under new ids.
void mendCutLinks(Level &level, QHash<ObjectId, ObjectId> newIds)
{
    level.forEachPlaced([&](const LevelLayer &, const ObjectPtr &object) { newIds.remove(object->id); });
    if (newIds.isEmpty())
        return;
    const auto mend = [&newIds](ObjectRef &ref) {
        ref.id = ref.level.isEmpty() ? newIds.value(ref.id, ref.id) : ref.id;
    };
    changeObjectsWhere(
        level, [](const ObjectPtr &object) { return !object->fields.empty(); },
        [&mend](LevelObject &object) { redirectFields(object.fields, mend); });
    redirectFields(level.properties, mend);
}

} // namespace

std::vector<ObjectPtr> objectsWithIds(const Level &level, const ObjectIds &ids)
{
    std::vector<ObjectPtr> found;
    level.forEachPlaced([&](const LevelLayer &, const ObjectPtr &object) {
        if (isAmong(ids)(object))
            found.push_back(object);
    });
    return found;
}

void changeObjects(Level &level, const ObjectIds &ids, const std::function<void(LevelObject &)> &change)
{
    changeObjectsWhere(level, isAmong(ids), change);
}

void removeObjects(Level &level, const ObjectIds &ids)
{
    forEachListWith(level, ids, [&ids](QList<ObjectPtr> &objects) { objects.removeIf(isAmong(ids)); });
}

ObjectId addObject(Level &level, LayerId layer, LevelObject object)
{
    object.id = ++level.lastObjectId;
    level.layer(layer)->as<ObjectLayer>()->objects.append(std::make_shared<const LevelObject>(std::move(object)));
    return level.lastObjectId;
}

void moveObjectsToLayer(Level &level, const ObjectIds &ids, LayerId layer)
{
    const std::vector<ObjectPtr> moved = objectsWithIds(level, ids);
    removeObjects(level, ids);
    level.layer(layer)->as<ObjectLayer>()->objects.append(QList<ObjectPtr>(moved.begin(), moved.end()));
}

void restackObjects(Level &level, const ObjectIds &ids, bool toFront)
{
    forEachListWith(level, ids, [&](QList<ObjectPtr> &objects) {
        std::stable_partition(objects.begin(), objects.end(),
                              [&](const ObjectPtr &object) { return isAmong(ids)(object) != toFront; });
    });
}

LayerId openObjectLayer(Level &level, LayerId wanted)
{
    const auto isOpen = [](const LevelLayer &layer) {
        return layer.as<ObjectLayer>() && layer.visible && !layer.locked;
    };
    if (const LevelLayer *layer = level.layer(wanted); layer != nullptr && isOpen(*layer))
        return wanted;
    if (const auto front = std::find_if(level.layers.rbegin(), level.layers.rend(), isOpen);
        front != level.layers.rend())
        return front->id;
    // Not "objects", which exports call the layer of the painted ones.
    QString name = "things";
    for (int number = 2; level.layerNamed(name) != nullptr; ++number)
        name = QString("things %1").arg(number);
    return level.insertLayer(static_cast<int>(level.layers.size()), {.name = name, .content = ObjectLayer()});
}

bool isReservedForObjects(std::string_view name)
{
    return isObjectKey(name) && name != "points";
}

LevelObject objectOfPainted(Json fields, const ObjectType *type, const QRect &cells)
{
    LevelObject object{.box = cells};
    for (const auto &[name, value] : fields.items()) {
        const TypedField *typed = type != nullptr ? type->field(name) : nullptr;
        if (name == "type")
            object.type = displayText(value);
        else if (name == "width" && value.is_number() && cells.width() == 1)
            object.box.setWidth(std::max(value.get<double>(), 0.0));
        else if (name == "height" && value.is_number() && cells.height() == 1)
            object.box.setHeight(std::max(value.get<double>(), 0.0));
        else if (name == "rotation" && value.is_number())
            object.rotation = value.get<double>();
        else if (name == "x" || name == "y" || name == "width" || name == "height")
            continue;
        else if (isReservedForObjects(name))
            object.fields[name + '_'] = std::move(value);
        else if (typed == nullptr || typed->defaultValue != std::optional(std::as_const(value)))
            object.fields[name] = std::move(value);
    }
    return object;
}

Json lookOfEntry(const Legend &legend, EntryArt entry, const PickedPiece &piece)
{
    EntryArt art{.art = legend.artPath(entry),
                 .frame = entry.frame,
                 .sheet = std::move(entry.sheet),
                 .colorKey = entry.colorKey,
                 .draw = entry.draw};
    if (art.sheet)
        art.sheet = SheetCut{art.sheet->size, art.sheet->margin, art.sheet->spacing, Json(piece.number)};
    Json look = Json::object();
    writeKeys(artKeys(), art, look);
    if (piece.turn != 0)
        look["turn"] = piece.turn;
    return look;
}

QByteArray ObjectCopies::toJson() const
{
    Json list = Json::array();
    StoredPaths paths({});
    for (LevelObject object : objects) {
        // Its art is resolved, and has to stay so to be found from another folder.
        Json look = std::exchange(object.look, Json());
        list.push_back(storedObjectJson(object, paths));
        if (!look.is_null())
            list.back()["look"] = std::move(look);
    }
    return QByteArray::fromStdString(toJsonText({{"level", level.toStdString()}, {"objects", list}}));
}

ObjectCopies ObjectCopies::ofJson(const QByteArray &bytes)
{
    Result<JsonFile> file = parseJson(QString::fromUtf8(bytes), {});
    if (!file || !file->root.is_object())
        return {};
    ObjectCopies copies{displayText(file->root.value("level", Json(""))), {}};
    for (Json &item : file->root["objects"]) {
        if (Result<LevelObject> object = objectOfJson(item, {}))
            copies.objects.push_back(std::move(*object));
    }
    return copies;
}

ObjectIds pasteObjects(Level &level, const QString &name, LayerId layer, ObjectCopies copies)
{
    QHash<ObjectId, ObjectId> newIds;
    ObjectId next = level.lastObjectId;
    for (const LevelObject &object : copies.objects)
        newIds.insert(object.id, ++next);
    if (copies.level == name)
        mendCutLinks(level, newIds);
    const auto redirect = [&](ObjectRef &ref) {
        const QString target = ref.level.isEmpty() ? copies.level : ref.level;
        if (target == copies.level && newIds.contains(ref.id))
            ref = {newIds[ref.id], {}};
        else
            ref.level = target == name ? QString() : target;
    };
    ObjectIds added;
    for (LevelObject &object : copies.objects) {
        object.comments.clear();
        redirectFields(object.fields, redirect);
        added.push_back(addObject(level, layer, std::move(object)));
    }
    return added;
}

void applyRenames(Level &level, const TypeRenames &renames)
{
    for (const TypeRename &rename : renames) {
        changeObjectsWhere(
            level, [&rename](const ObjectPtr &object) { return object->type == rename.type; },
            [&rename](LevelObject &object) { rename.applyTo(object.type, object.fields); });
        QString type = levelTypeName.toString();
        rename.applyTo(type, level.properties);
    }
}

} // namespace tw
