#include "ui/level/objects/object_commands.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/document/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <algorithm>

namespace tw {
namespace {

const QString objectsMimeType = "application/x-tilewright-objects";

/// What references from other levels call it.
QString linkNameOf(const LevelDocument &document)
{
    return document.isUntitled() ? document.title() : documentStem(document.path());
}

ObjectCopies copiesInHand(const ObjectContext &context)
{
    ObjectCopies copies{linkNameOf(context.document), {}};
    for (const ObjectPtr &object : objectsWithIds(context.document.level(), context.document.selectedObjects()))
        copies.objects.push_back(*object);
    return copies;
}

QRectF boundsOfObjects(const Grid &grid, const std::vector<LevelObject> &objects)
{
    QPolygonF corners;
    for (const LevelObject &object : objects)
        corners << objectOutline(grid, object);
    return corners.boundingRect();
}

void addObjectCopies(ObjectContext &context, const QString &text, ObjectCopies copies, QPointF by)
{
    if (!context.mayAdd())
        return;
    const QPointF way = snappedWay(context.grid(), copies.objects.front(), by, context.snap);
    for (LevelObject &object : copies.objects)
        moveObject(object, context.index.type(object.type), context.grid(), way);
    LevelState state = context.document.state();
    const LayerId layer = ObjectContext::layerForNew(state);
    state.selectedObjects = pasteObjects(state.level, linkNameOf(context.document), layer, std::move(copies));
    context.document.gesture().edit(text, state);
}

void copyObjectsInHand(const ObjectContext &context)
{
    auto *data = new QMimeData;
    data->setData(objectsMimeType, copiesInHand(context).toJson());
    QGuiApplication::clipboard()->setMimeData(data);
}

void pasteObjectsAt(ObjectContext &context, QPointF pointer)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    const ObjectCopies copies = ObjectCopies::ofJson(data != nullptr ? data->data(objectsMimeType) : QByteArray());
    if (copies.objects.empty())
        context.document.workspace().announce(Tr::tr("There are no objects to paste"));
    else
        addObjectCopies(context, Tr::tr("Paste"), copies,
                        pointer - context.document.activeLayer().offset -
                            boundsOfObjects(context.grid(), copies.objects).center());
}

void deleteObjectsInHand(ObjectContext &context, const QString &text)
{
    if (const std::optional<PaintedPick> pick = context.painted()) {
        Level lifted = context.document.level();
        context.lift(lifted, *pick);
        Level after = context.document.level();
        after.image(pick->layer) = lifted.image(pick->layer);
        context.document.edit(text, after);
        return;
    }
    context.edit(text, [](LevelState &state) { removeObjects(state.level, std::exchange(state.selectedObjects, {})); });
}

void turnObjectsInHand(ObjectContext &context, LayerCommand command)
{
    const QPointF centre = boundsOfObjects(context.grid(), copiesInHand(context).objects).center();
    const bool flips = command == LayerCommand::FlipAcross || command == LayerCommand::FlipDown;
    context.editSelected(flips ? Tr::tr("Flip Objects") : Tr::tr("Rotate Objects"), [&](LevelObject &object) {
        const ObjectType *type = context.index.type(object.type);
        if (flips)
            flipObject(object, type, context.grid(), centre,
                       command == LayerCommand::FlipAcross ? Qt::Horizontal : Qt::Vertical);
        else
            turnObject(object, type, context.grid(), centre, command == LayerCommand::RotateRight ? 90 : -90);
    });
}

} // namespace

bool canRunOnObjects(const ObjectContext &context, LayerCommand command)
{
    if (command == LayerCommand::Paste || command == LayerCommand::SelectAll)
        return true;
    if (context.painted())
        return command == LayerCommand::Delete || command == LayerCommand::Deselect;
    return std::ranges::any_of(context.document.selectedObjects(),
                               [&](ObjectId id) { return context.index.find(id) != nullptr; });
}

void runOnObjects(ObjectContext &context, LayerCommand command, QPointF pointer)
{
    switch (command) {
    case LayerCommand::Cut:
        copyObjectsInHand(context);
        deleteObjectsInHand(context, Tr::tr("Cut"));
        break;
    case LayerCommand::Copy:
        copyObjectsInHand(context);
        break;
    case LayerCommand::Paste:
        pasteObjectsAt(context, pointer);
        break;
    case LayerCommand::Duplicate: {
        const ObjectCopies copies = copiesInHand(context);
        const double width = boundsOfObjects(context.grid(), copies.objects).width();
        addObjectCopies(context, Tr::tr("Duplicate"), copies,
                        {std::max<double>(width, context.grid().cell.width()), 0});
        break;
    }
    case LayerCommand::Delete:
        deleteObjectsInHand(context, Tr::tr("Delete Objects"));
        break;
    case LayerCommand::SelectAll: {
        ObjectIds all;
        for (const ObjectIndex::Entry &entry : context.index.ofLayer(context.document.activeLayer().id))
            all.push_back(entry.object->id);
        context.select(all);
        break;
    }
    case LayerCommand::Deselect:
        context.select({});
        break;
    case LayerCommand::FlipAcross:
    case LayerCommand::FlipDown:
    case LayerCommand::RotateRight:
    case LayerCommand::RotateLeft:
        turnObjectsInHand(context, command);
        break;
    }
}

} // namespace tw
