#include "ui/tile/tools/selectable_elements.h"

#include "core/base/tr.h"

namespace tw {
namespace {

class ElementDrag : public ItemDrag {
public:
    ElementDrag(TileDocument &document, const Placement &placement, int held)
        : m_gesture(document.gesture()), m_placement(placement), m_foot(document.footOf(held))
    {
        m_gesture.begin();
    }

    void move(QPointF by, Qt::KeyboardModifiers /*modifiers*/) override
    {
        TileState state = m_gesture.settled();
        moveElements(state.tile, state.selection, m_placement.snapped(m_foot + by.toPoint()) - m_foot);
        m_gesture.preview(state);
    }

    void commit() override { m_gesture.commit(Tr::tr("Move")); }
    void rollBack() override { m_gesture.rollBack(); }

private:
    Gesture<TileState> &m_gesture;
    const Placement &m_placement;
    QPoint m_foot;
};

} // namespace

QString SelectableElements::hint() const
{
    return Tr::tr("Click: select · Drag: move · Shift: add · Alt: reach under · Right button: menu");
}

Selectables::Items SelectableElements::itemsAt(const PointerEvent &event) const
{
    return m_document.elementsAt(pixelAt(event.position));
}

Selectables::Items SelectableElements::itemsIn(const QRectF &area) const
{
    return m_document.elementsIn(area.toAlignedRect());
}

std::unique_ptr<ItemDrag> SelectableElements::dragSelection(int held)
{
    return std::make_unique<ElementDrag>(m_document, m_placement, held);
}

void SelectableElements::nudge(QPoint steps)
{
    m_document.edit(
        Tr::tr("Nudge"), [steps](TileState &state) { moveElements(state.tile, state.selection, steps); }, "nudge");
}

} // namespace tw
