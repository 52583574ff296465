#include "ui/level/tools/cell_tool.h"

#include "ui/level/view/cell_painting.h"
#include "ui/level/view/stack_painting.h"

#include "ui/level/view/art_mode.h"
#include <QPainterPath>

namespace tw {

void CellTool::press(const PointerEvent &event)
{
    const QPoint cell = m_context.cellAt(event);
    moveGhost(cell);
    m_modifiers = event.modifiers;
    if (event.modifiers.testFlag(Qt::AltModifier)) {
        m_mode = Mode::Picking;
        m_context.pick(cell);
    } else {
        m_mode = begin(cell, event) ? Mode::Gesture : Mode::Idle;
    }
}

void CellTool::drag(const PointerEvent &event)
{
    const QPoint cell = m_context.cellAt(event);
    if (std::exchange(m_modifiers, event.modifiers) == event.modifiers && cell == m_pointer)
        return;
    moveGhost(cell);
    if (m_mode == Mode::Picking)
        m_context.pick(cell);
    else if (m_mode == Mode::Gesture)
        extend(cell, event.modifiers);
}

void CellTool::release(const PointerEvent &event)
{
    if (m_context.cellAt(event) != m_pointer)
        drag(event);
    if (std::exchange(m_mode, Mode::Idle) == Mode::Gesture)
        finish();
    moveGhost({});
}

void CellTool::cancel()
{
    if (std::exchange(m_mode, Mode::Idle) == Mode::Gesture)
        rollBack();
}

void CellTool::hover(const PointerEvent &event)
{
    moveGhost(m_context.cellAt(event));
}

void CellTool::leave()
{
    moveGhost({});
}

void CellTool::moveGhost(std::optional<QPoint> cell)
{
    if (cell == m_pointer)
        return;
    for (const std::optional<QPoint> place : {std::exchange(m_pointer, cell), cell}) {
        if (const QRect cells = place ? ghost(*place).bounds() : QRect(); !cells.isEmpty())
            m_context.host.repaintArea(document().areaOf(cells) | m_context.art.reachOf(document().cellLayer(), cells));
    }
}

void CellTool::paint(QPainter &painter, const View &canvasView)
{
    if (!m_pointer || document().activeLayer().as<CellLayer>() == nullptr)
        return;
    const View view = shiftView(painter, canvasView, document().activeLayer().offset);
    const CellSet cells = ghost(*m_pointer);
    if (m_mode == Mode::Idle)
        paintGhost(painter, view, *m_pointer, cells);
    drawOutline(painter, cellOutline(view, document().cellGrid(), cells));
}

} // namespace tw
