#include "ui/level/objects/object_grips.h"

#include "core/base/tr.h"
#include "core/level/objects/object_points.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>

namespace tw {
namespace {

/// In screen units: grips any closer together would leave nothing to take the object by.
constexpr double roomForGrips = 18;

class ObjectDrag : public ItemDrag {
public:
    ObjectDrag(LevelDocument &document, QString text, ObjectIds ids, ObjectDragStep step)
        : m_gesture(document.gesture()), m_text(std::move(text)), m_ids(std::move(ids)), m_step(std::move(step))
    {
        m_gesture.begin();
    }

    void move(QPointF by, Qt::KeyboardModifiers modifiers) override
    {
        LevelState state = m_gesture.settled();
        changeObjects(state.level, m_ids, [&](LevelObject &object) { m_step(object, by, modifiers); });
        m_gesture.preview(state);
    }
    void commit() override { m_gesture.commit(m_text); }
    void rollBack() override { m_gesture.rollBack(); }

private:
    Gesture<LevelState> &m_gesture;
    QString m_text;
    ObjectIds m_ids;
    ObjectDragStep m_step;
};

Grip gripOf(ObjectContext &context, const ObjectIndex::Entry &entry, QPointF pixel, const QString &text,
            const ObjectDragStep &step)
{
    return {.place = pixel + entry.offset, .drag = [&context, text, id = entry.object->id, step] {
                return makeObjectDrag(context, text, {id}, step);
            }};
}

Qt::CursorShape resizeCursor(QPointF outwards)
{
    constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor, Qt::SizeFDiagCursor};
    return cursors[qRound(QLineF({}, outwards).angle() / 45) % cursors.size()];
}

/// `side` is -1, 0 or 1 for each of x and y.
Grip resizeGrip(ObjectContext &context, const ObjectIndex::Entry &entry, QPoint side)
{
    const QTransform frame = objectFrame(context.grid(), *entry.object);
    const QRectF box({}, entry.object->box.size());
    const QPointF pixel = frame.map(box.center() + QPointF(side.x() * box.width(), side.y() * box.height()) / 2);
    const auto step = [&context, frame, box, pixel, side](LevelObject &object, QPointF by, Qt::KeyboardModifiers keys) {
        const Snap snap = context.snapWith(keys);
        const double least = snap == Snap::Cells ? 1 : snap == Snap::Halves ? 0.5 : 0.05;
        const QPointF to = frame.inverted().map(pixel + by);
        const auto length = [&](int direction, double place, double whole) {
            return direction == 0 ? whole : std::max(snapped(direction > 0 ? place : whole - place, snap), least);
        };
        const QSizeF size(length(side.x(), to.x(), box.width()), length(side.y(), to.y(), box.height()));
        const QPointF corner(side.x() < 0 ? box.width() - size.width() : 0,
                             side.y() < 0 ? box.height() - size.height() : 0);
        resizeObject(object, context.grid(), {corner, size});
    };
    Grip grip = gripOf(context, entry, pixel, Tr::tr("Resize Object"), step);
    grip.cursor = resizeCursor(pixel - frame.map(box.center()));
    return grip;
}

Grip rotationGrip(ObjectContext &context, const ObjectIndex::Entry &entry, double zoom)
{
    const QTransform frame = objectFrame(context.grid(), *entry.object);
    const QSizeF size = entry.object->box.size();
    QLineF arm(frame.map(QPointF(size.width(), size.height()) / 2), frame.map(QPointF(size.width() / 2, -1e-3)));
    arm.setLength(arm.length() + 26 / zoom);
    const auto step = [&context, arm](LevelObject &object, QPointF by, Qt::KeyboardModifiers keys) {
        const double steps = context.snapWith(keys) == Snap::None ? 1 : 15;
        const double degrees = object.rotation + QLineF(arm.p1(), arm.p2() + by).angleTo(arm);
        setObjectRotation(object, context.grid(), std::round(degrees / steps) * steps);
    };
    Grip grip = gripOf(context, entry, arm.p2(), Tr::tr("Rotate Object"), step);
    grip.look = Grip::Look::Round;
    grip.cursor = Qt::OpenHandCursor;
    return grip;
}

void addChainGrips(std::vector<Grip> &grips, ObjectContext &context, const ObjectIndex::Entry &entry,
                   const PointChain &chain, double zoom)
{
    const auto add = [&](qsizetype index, QPointF pixel, bool isNew) {
        const auto step = [&context, chain, index, pixel, isNew](LevelObject &object, QPointF by,
                                                                 Qt::KeyboardModifiers keys) {
            PointChain moved = chain;
            if (isNew)
                moved.points.insert(index, QPointF());
            moved.points[index] = chain.pointAt(context.grid(), object, pixel + by, context.snapWith(keys));
            moved.storeIn(object, context.grid());
        };
        grips.push_back(gripOf(context, entry, pixel, isNew ? Tr::tr("Add Point") : Tr::tr("Move Point"), step));
        grips.back().look = isNew ? Grip::Look::Round : Grip::Look::Square;
    };
    const QPolygonF pixels = chain.pixels(context.grid(), *entry.object);
    for (qsizetype index = 0; index < pixels.size(); ++index) {
        // The first point of a path often lies under its object, which has to stay within reach.
        if (!chain.field || QLineF(pixels[index] + entry.offset, entry.bounds.center()).length() * zoom > 6)
            add(index, pixels[index], false);
        const QLineF segment(pixels[index], pixels[(index + 1) % pixels.size()]);
        if ((chain.isClosed || index + 1 < pixels.size()) && segment.length() * zoom > 2 * roomForGrips &&
            QLineF(segment.center() + entry.offset, entry.bounds.center()).length() * zoom > (chain.field ? 6 : -1))
            add(index + 1, segment.center(), true);
    }
}

} // namespace

std::unique_ptr<ItemDrag> makeObjectDrag(ObjectContext &context, const QString &text, ObjectIds ids,
                                         ObjectDragStep step)
{
    return std::make_unique<ObjectDrag>(context.document, text, std::move(ids), std::move(step));
}

std::vector<Grip> objectGrips(ObjectContext &context, const ObjectIndex::Entry &entry, double zoom)
{
    std::vector<Grip> grips;
    const LevelObject &object = *entry.object;
    for (const PointChain &chain : pointChainsOf(object, context.index.type(object.type)))
        addChainGrips(grips, context, entry, chain, zoom);
    const double longer = std::max(entry.bounds.width(), entry.bounds.height()) * zoom;
    if (object.shape == ObjectShape::Point || longer < roomForGrips)
        return grips;
    grips.push_back(rotationGrip(context, entry, zoom));
    if (object.hasPoints())
        return grips;
    const bool hasRoomForEdges = std::min(entry.bounds.width(), entry.bounds.height()) * zoom >= 2 * roomForGrips;
    for (int place = 0; place < 9; ++place) {
        const QPoint side(place % 3 - 1, place / 3 - 1);
        if (side.manhattanLength() == 2 || (side.manhattanLength() == 1 && hasRoomForEdges))
            grips.push_back(resizeGrip(context, entry, side));
    }
    return grips;
}

bool removeObjectPoint(ObjectContext &context, const ObjectIndex::Entry &entry, const PointerEvent &event)
{
    for (PointChain &chain : pointChainsOf(*entry.object, context.index.type(entry.object->type))) {
        const QPolygonF pixels = chain.pixels(context.grid(), *entry.object).translated(entry.offset);
        const auto near = std::ranges::find_if(
            pixels, [&event](QPointF pixel) { return QLineF(pixel, event.position).length() * event.zoom <= 6; });
        if (near == pixels.end() || chain.points.size() <= chain.fewestPoints())
            continue;
        chain.points.removeAt(near - pixels.begin());
        context.editSelected(Tr::tr("Remove Point"),
                             [&](LevelObject &object) { chain.storeIn(object, context.grid()); });
        return true;
    }
    return false;
}

} // namespace tw
