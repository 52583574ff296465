#include "ui/project/world/level_box_tool.h"

#include "core/base/tr.h"
#include "ui/project/world/selectable_levels.h"

#include <QPainter>
#include <QPainterPath>

namespace tw {

LevelBoxTool::LevelBoxTool(const WorldScene &scene, ToolHost &host, std::function<void(const QRect &)> drawn)
    : m_scene(scene), m_host(host), m_drawn(std::move(drawn))
{
}

QString LevelBoxTool::hint() const
{
    return Tr::tr("Drag: draw a box for a new level · Ctrl+drag: no snapping");
}

QPoint LevelBoxTool::cornerAt(const PointerEvent &event) const
{
    const WorldLayout &layout = m_scene.layout();
    const QPoint corner = layout.grid().placeAt(event.position).toPoint();
    if (event.modifiers.testFlag(Qt::ControlModifier))
        return corner;
    return layout.snapped(QRect(0, 0, 0, 0), corner, snapReach(layout, event.zoom), {});
}

void LevelBoxTool::press(const PointerEvent &event)
{
    m_start = cornerAt(event);
}

void LevelBoxTool::drag(const PointerEvent &event)
{
    if (event.button != Qt::LeftButton)
        return;
    m_cells = QRectF(QPointF(m_start), QPointF(cornerAt(event))).normalized().toRect();
    m_cells.setTopLeft(m_scene.layout().onLattice(m_cells.topLeft()));
    m_host.repaintAll();
}

void LevelBoxTool::release(const PointerEvent & /*event*/)
{
    if (!m_cells.isEmpty())
        m_drawn(m_cells);
    cancel();
}

void LevelBoxTool::cancel()
{
    m_cells = {};
    m_host.repaintAll();
}

void LevelBoxTool::paint(QPainter &painter, const View &view)
{
    if (m_cells.isEmpty())
        return;
    QPainterPath outline;
    outline.addPolygon(m_scene.layout().outlineOf(m_cells));
    drawOutline(painter, outline, true);
    painter.resetTransform();
    paintNameTag(painter, {view.toScreen.map(outline.boundingRect().topLeft()), QSizeF(200, 40)},
                 QString("%1 × %2").arg(m_cells.width()).arg(m_cells.height()), Qt::black);
}

} // namespace tw
