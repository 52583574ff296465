#include "ui/canvas/canvas_view.h"

#include "core/base/tr.h"
#include "ui/common/out_of_memory.h"
#include "ui/common/theme.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QPainterPath>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace tw {

CanvasView::CanvasView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(Tr::tr("Canvas"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void CanvasView::setScene(Scene *scene)
{
    m_scene = scene;
    boundsChanged();
}

void CanvasView::setTool(Tool *tool)
{
    m_input.setTool(tool);
    repaintAll();
}

void CanvasView::repaintArea(const QRectF &area, int margin)
{
    const QRectF onScreen = m_camera.toScreen().mapRect(area).adjusted(-margin, -margin, margin, margin);
    viewport()->update((onScreen & QRectF(viewport()->rect())).toAlignedRect());
}

void CanvasView::repaintAll()
{
    viewport()->update();
}

QRectF CanvasView::visibleArea() const
{
    return {m_camera.toDocument({}), QSizeF(viewport()->size()) / m_camera.zoom()};
}

void CanvasView::fit()
{
    m_keepFitted = true;
    boundsChanged();
}

void CanvasView::setZoom(double zoom)
{
    m_camera.zoomAbout(m_input.pointer().value_or(QRectF(viewport()->rect()).center()), zoom);
    userMovedCamera();
}

void CanvasView::panBy(QPointF offset)
{
    m_camera.pan(offset);
    userMovedCamera();
}

void CanvasView::centerOn(QPointF position)
{
    m_camera.place(position, QRectF(viewport()->rect()).center());
    userMovedCamera();
}

void CanvasView::reveal(const QRectF &area)
{
    if (!visibleArea().contains(area.topLeft()) || !visibleArea().contains(area.bottomRight()))
        centerOn(area.center());
}

void CanvasView::boundsChanged()
{
    if (m_keepFitted && m_scene != nullptr)
        m_camera.fit(m_scene->bounds(), viewport()->size());
    cameraChanged();
}

void CanvasView::unitsChanged(const QRectF &previousBounds)
{
    if (const QRectF bounds = m_scene->bounds(); !bounds.isEmpty() && !previousBounds.isEmpty()) {
        const QPointF centre = QRectF(viewport()->rect()).center();
        const QPointF from = m_camera.toDocument(centre) - previousBounds.topLeft();
        const double wider = bounds.width() / previousBounds.width();
        const double taller = bounds.height() / previousBounds.height();
        m_camera.zoomAbout(centre, m_camera.zoom() / wider);
        m_camera.place(bounds.topLeft() + QPointF(from.x() * wider, from.y() * taller), centre);
    }
    boundsChanged();
}

void CanvasView::setGridShown(bool shown)
{
    m_gridShown = shown;
    repaintAll();
}

bool CanvasView::event(QEvent *event)
{
    return m_input.handleViewEvent(*event) || QAbstractScrollArea::event(event);
}

bool CanvasView::viewportEvent(QEvent *event)
{
    return m_input.handleViewportEvent(*event) || QAbstractScrollArea::viewportEvent(event);
}

void CanvasView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), QColor(isDark(palette()) ? 0x17191D : 0xC9CDD4));
    if (m_scene == nullptr)
        return;
    const QTransform toScreen = m_camera.toScreen();
    const QRectF exposed(m_camera.toDocument(event->rect().topLeft()), QSizeF(event->rect().size()) / m_camera.zoom());
    const View view{toScreen, m_camera.zoom(), devicePixelRatio(), exposed, m_gridShown, palette()};
    painter.setTransform(toScreen);
    painter.save();
    m_scene->paint(painter, view);
    painter.restore();
    if (const std::optional<Scene::CursorCell> cell = m_input.cursorCell()) {
        QPainterPath outline;
        outline.addPolygon(toScreen.map(cell->outline));
        outline.closeSubpath();
        painter.save();
        painter.resetTransform();
        painter.strokePath(outline, QPen(Qt::white, 5));
        painter.strokePath(outline, QPen(palette().highlight(), 3));
        painter.restore();
    }
    if (tool() != nullptr)
        tool()->paint(painter, view);
}

void CanvasView::resizeEvent(QResizeEvent * /*event*/)
{
    boundsChanged();
}

void CanvasView::scrollContentsBy(int dx, int dy)
{
    if (!m_settingScrollBars)
        panBy(QPointF(dx, dy));
}

void CanvasView::userMovedCamera()
{
    m_keepFitted = false;
    cameraChanged();
}

void CanvasView::cameraChanged()
{
    if (m_scene == nullptr)
        return;
    // The scroll range keeps a strip of the document in sight, so that it cannot be lost off screen.
    const QScopedValueRollback setting(m_settingScrollBars, true);
    const QRectF scaled(m_scene->bounds().topLeft() * m_camera.zoom(), m_scene->bounds().size() * m_camera.zoom());
    const auto follow = [](QScrollBar &bar, double first, double last, int length, int origin) {
        constexpr double farthest = 1e9;
        const int strip = std::min(length / 4, 60);
        bar.setRange(qRound(std::max(first, -farthest)) - length + strip, qRound(std::min(last, farthest)) - strip);
        bar.setPageStep(length);
        bar.setSingleStep(40);
        bar.setValue(-origin);
        return -bar.value() - origin;
    };
    const QPoint origin = m_camera.origin();
    m_camera.pan(
        QPointF(follow(*horizontalScrollBar(), scaled.left(), scaled.right(), viewport()->width(), origin.x()),
                follow(*verticalScrollBar(), scaled.top(), scaled.bottom(), viewport()->height(), origin.y())));
    repaintAll();
    emit viewChanged();
}

void CanvasView::dragEnterEvent(QDragEnterEvent *event)
{
    dragMoveEvent(event);
}

void CanvasView::dragMoveEvent(QDragMoveEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(m_scene != nullptr &&
                       m_scene->dragOver(*event->mimeData(), m_camera.toDocument(event->position())));
}

void CanvasView::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    if (m_scene != nullptr)
        m_scene->dragLeft();
}

void CanvasView::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    m_scene->dragLeft();
    runWithinMemory([&] { m_scene->drop(*event->mimeData(), m_camera.toDocument(event->position())); });
}

} // namespace tw
