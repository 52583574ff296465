#include "ui/level/objects/selectable_objects.h"

#include "core/base/tr.h"
#include "ui/level/objects/object_grips.h"

namespace tw {

QString SelectableObjects::hint() const
{
    return Tr::tr(
        "Click or drag a box to select. Drag to move, with Ctrl off the grid. Double-click a point to remove it.");
}

Selectables::Items SelectableObjects::itemsAt(const PointerEvent &event) const
{
    return m_context.objectsAt(event.position, event.zoom);
}

bool SelectableObjects::liesUnder(int selected, int likeliest) const
{
    return m_context.index.find(likeliest)->bounds.contains(m_context.index.find(selected)->bounds);
}

std::unique_ptr<ItemDrag> SelectableObjects::dragSelection(int held)
{
    const auto step = [&context = m_context, leader = m_context.index.find(held)->object](
                          LevelObject &object, QPointF by, Qt::KeyboardModifiers keys) {
        moveObject(object, context.index.type(object.type), context.grid(),
                   snappedWay(context.grid(), *leader, by, context.snapWith(keys)));
    };
    return makeObjectDrag(m_context, Tr::tr("Move Objects"), m_context.editable(), step);
}

const ObjectIndex::Entry *SelectableObjects::onlyOne() const
{
    return selection().size() == 1 && !m_context.editable().empty() ? m_context.index.find(selection().front())
                                                                    : nullptr;
}

std::vector<Grip> SelectableObjects::grips(double zoom)
{
    return onlyOne() != nullptr && !m_context.picking() ? objectGrips(m_context, *onlyOne(), zoom)
                                                        : std::vector<Grip>();
}

void SelectableObjects::nudge(QPoint steps)
{
    const ObjectIds ids = m_context.editable();
    if (ids.empty())
        return;
    const Grid &grid = m_context.grid();
    const QPointF from = m_context.index.find(ids.front())->object->box.topLeft();
    const QPointF cells = QPointF(steps) * (m_context.snap == Snap::Halves ? 0.5 : 1);
    const QPointF way =
        m_context.snap == Snap::None ? steps : pixelOfPoint(grid, from + cells) - pixelOfPoint(grid, from);
    m_context.editSelected(
        Tr::tr("Move Objects"),
        [&](LevelObject &object) { moveObject(object, m_context.index.type(object.type), grid, way); },
        "nudge objects");
}

bool SelectableObjects::activate(const PointerEvent &event)
{
    const ObjectIndex::Entry *entry = onlyOne();
    if (entry == nullptr)
        return false;
    if (removeObjectPoint(m_context, *entry, event))
        return true;
    if (!entry->bounds.contains(event.position))
        return false;
    m_context.offerTyping(entry->object->type, false);
    return true;
}

} // namespace tw
