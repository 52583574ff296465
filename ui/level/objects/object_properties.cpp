#include "ui/level/objects/object_properties.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/fields/field_properties.h"

#include <algorithm>

namespace tw {
namespace {

using HeldObjects = std::vector<ObjectPtr>;

/// -1 where the objects differ.
int sharedChoice(const HeldObjects &objects, const std::function<int(const LevelObject &)> &choiceOf)
{
    const int first = choiceOf(*objects.front());
    return std::ranges::all_of(objects, [&](const ObjectPtr &object) { return choiceOf(*object) == first; }) ? first
                                                                                                             : -1;
}

void addPlaceRows(Properties &rows, ObjectContext &context, const HeldObjects &objects)
{
    using Read = double (*)(const LevelObject &);
    using Write = std::function<void(LevelObject &, double)>;
    const auto add = [&](const QString &label, double least, double usual, Read read, const Write &write) {
        std::vector<Json> values;
        for (const ObjectPtr &object : objects)
            values.push_back(numberJson(read(*object)));
        const auto set = [&context, label, usual, write](const Json &value) {
            context.editSelected(Tr::tr("Change %1").arg(label), [&](LevelObject &object) {
                write(object, value.is_null() ? usual : value.get<double>());
            });
        };
        rows.push_back(
            typedProperty(label, {.kind = FieldKind::Float, .min = least, .max = limits::coordinate}, values, {}, set)
                .withTip({}));
    };
    const auto moveTo = [&context](LevelObject &object, QPointF place) {
        const Grid &grid = context.grid();
        moveObject(object, context.index.type(object.type), grid,
                   pixelOfPoint(grid, place) - pixelOfPoint(grid, object.box.topLeft()));
        object.box.moveTo(place);
    };
    add(
        "X", -limits::coordinate, 0, [](const LevelObject &object) { return object.box.x(); },
        [moveTo](LevelObject &object, double x) { moveTo(object, {x, object.box.y()}); });
    add(
        "Y", -limits::coordinate, 0, [](const LevelObject &object) { return object.box.y(); },
        [moveTo](LevelObject &object, double y) { moveTo(object, {object.box.x(), y}); });
    if (std::ranges::none_of(objects, &LevelObject::hasPoints)) {
        add(
            Tr::tr("Width"), 0, 1, [](const LevelObject &object) { return object.box.width(); },
            [](LevelObject &object, double width) { object.box.setWidth(width); });
        add(
            Tr::tr("Height"), 0, 1, [](const LevelObject &object) { return object.box.height(); },
            [](LevelObject &object, double height) { object.box.setHeight(height); });
    }
    add(
        Tr::tr("Rotation"), -limits::coordinate, 0, [](const LevelObject &object) { return object.rotation; },
        [](LevelObject &object, double degrees) { object.rotation = degrees; });
    rows.push_back(Property::choice(
        Tr::tr("Shape"),
        sharedChoice(objects, [](const LevelObject &object) { return static_cast<int>(object.shape); }),
        objectShapeNames(), [&context](int shape) {
            context.editSelected(Tr::tr("Change %1").arg(Tr::tr("Shape")), [shape](LevelObject &object) {
                setObjectShape(object, static_cast<ObjectShape>(shape));
            });
        }));
}

Property objectLayerRow(ObjectContext &context, const HeldObjects &objects)
{
    QList<LayerId> ids;
    QStringList names;
    for (const LevelLayer &layer : context.document.level().layers) {
        if (layer.as<ObjectLayer>() != nullptr) {
            ids << layer.id;
            names << layer.name;
        }
    }
    const auto rowOf = [&](const LevelObject &object) {
        return static_cast<int>(ids.indexOf(context.index.find(object.id)->layer));
    };
    return Property::choice(Tr::tr("Layer"), sharedChoice(objects, rowOf), names, [&context, ids](int row) {
        context.edit(Tr::tr("Move to Layer"), [layer = ids[row]](LevelState &state) {
            moveObjectsToLayer(state.level, state.selectedObjects, state.activeLayer = layer);
        });
    });
}

Property objectArtRow(ObjectContext &context, const HeldObjects &objects)
{
    const Json &look = objects.front()->look;
    const bool alike =
        sharedChoice(objects, [&look](const LevelObject &object) { return object.look == look ? 1 : 0; }) >= 0;
    const auto set = [&context](const QString &path) {
        context.editSelected(Tr::tr("Change %1").arg(Tr::tr("Own art")), [&path](LevelObject &object) {
            object.look = path.isEmpty() ? Json() : Json{{"art", path.toStdString()}};
        });
    };
    return Property::path(Tr::tr("Own art"),
                          alike && look.is_object() ? displayText(look.value("art", Json(""))) : QString(),
                          {fileFilter(Tr::tr("All files"), {"*"})}, set)
        .withBlank(alike ? Tr::tr("Its type's") : Tr::tr("Mixed"));
}

FieldOwners ownersOfObjects(ObjectContext &context, const HeldObjects &objects, const ObjectType *type)
{
    FieldOwners owners{.file = context.document.path(),
                       .isReserved =
                           std::ranges::any_of(objects, &LevelObject::hasPoints) ? isObjectKey : isReservedForObjects,
                       .focus = context.fieldFocus};
    if (type != nullptr)
        owners.type = *type;
    for (const ObjectPtr &object : objects)
        owners.fields.push_back(object->fields);
    owners.edit = [&context](const QString &text, const FieldOwners::Change &change) {
        context.editSelected(text, [&change](LevelObject &object) { change(object.fields); });
    };
    owners.pick = [&context](const TypedField &field) { context.startPicking(field); };
    return owners;
}

} // namespace

QStringList objectShapeNames()
{
    return {Tr::tr("Rectangle"), Tr::tr("Ellipse"), Tr::tr("Point"), Tr::tr("Polygon"), Tr::tr("Line")};
}

Properties objectProperties(ObjectContext &context, const std::function<void(const QString &)> &editTypes)
{
    const std::optional<PaintedPick> &painted = context.painted();
    const HeldObjects objects = painted ? HeldObjects{std::make_shared<const LevelObject>(painted->object)}
                                        : objectsWithIds(context.document.level(), context.document.selectedObjects());
    if (objects.empty())
        return {Property::note(Tr::tr("Choose a type and click to place an object, or select one to set its fields."))};
    const QString type = objects.front()->type;
    const bool oneType =
        sharedChoice(objects, [&type](const LevelObject &object) { return object.type == type ? 1 : 0; }) >= 0;
    QStringList known;
    for (const ObjectType &each : context.document.legends().ofLevel().legend().types)
        known << each.name;
    known.removeAll(levelTypeName);
    const auto setType = [&context](const QString &name) {
        context.editSelected(Tr::tr("Change Type"), [&name](LevelObject &object) { object.type = name.trimmed(); });
    };
    Properties rows{Property::heading(painted ? Tr::tr("Painted object")
                                      : objects.size() > 1
                                          ? Tr::tr("%n object(s)", nullptr, static_cast<int>(objects.size()))
                                          : Tr::tr("Object #%1").arg(objects.front()->id)),
                    Property::text(Tr::tr("Type"), oneType ? type : QString(), setType)
                        .withBlank(oneType ? Tr::tr("None") : Tr::tr("Mixed"))
                        .withCompletions(known)
                        .withButton("settings", Tr::tr("Edit the type…"),
                                    [editTypes, name = oneType ? type : QString()] { editTypes(name); })};
    const Properties fields =
        fieldProperties(ownersOfObjects(context, objects, oneType ? context.index.type(type) : nullptr));
    rows.insert(rows.end(), fields.begin(), fields.end());
    if (painted) {
        rows.push_back(Property::note(Tr::tr("Setting a field lifts it out of its cells onto an object layer.")));
        return rows;
    }
    rows.push_back(Property::heading(Tr::tr("Place")));
    addPlaceRows(rows, context, objects);
    rows.push_back(objectLayerRow(context, objects));
    rows.push_back(objectArtRow(context, objects));
    return rows;
}

} // namespace tw
