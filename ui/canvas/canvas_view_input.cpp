// How CanvasView reads the mouse, the keyboard and drops.
#include "ui/canvas/canvas_view.h"

#include <QDropEvent>
#include <QMimeData>

namespace tw {

PointerEvent CanvasView::pointerEvent(Qt::KeyboardModifiers modifiers) const
{
    // Far enough out for any document, and near enough that tools can round it to an int.
    constexpr double farthest = 1e7;
    const QPointF position = m_camera.toDocument(m_pointer.value_or(QPointF()));
    return {{std::clamp(position.x(), -farthest, farthest), std::clamp(position.y(), -farthest, farthest)},
            m_gestureButton,
            modifiers,
            m_camera.zoom()};
}

/// A tool may wait for a long job, and events that arrive meanwhile must not call it again.
void CanvasView::callTool(const std::function<void()> &call)
{
    m_toolIsBusy = true;
    call();
    m_toolIsBusy = false;
    if (std::exchange(m_endIsDue, false) && isInGesture())
        endGesture({});
}

void CanvasView::movePointer(Qt::KeyboardModifiers modifiers)
{
    if (m_toolIsBusy)
        return;
    if (m_tool != nullptr && isInGesture())
        callTool([&] { m_tool->drag(pointerEvent(modifiers)); });
    else if (m_tool != nullptr)
        m_tool->hover(pointerEvent(modifiers));
    updateCursor();
    emit pointerMoved(pointerPosition());
    m_modifiers = modifiers;
    if (isInGesture() && !m_edgeScroll.isActive())
        m_edgeScroll.start();
}

/// While a gesture is held outside the view, the rest of the document comes into sight: faster the farther out.
void CanvasView::scrollTowardsPointer()
{
    if (!isInGesture() || m_toolIsBusy || !m_pointer || m_scene == nullptr)
        return;
    const auto step = [](double pointer, double length, double first, double last) {
        constexpr double fastest = 60;
        const double beyond = pointer - std::clamp(pointer, 0.0, length);
        return std::clamp(std::clamp(-beyond / 3, -fastest, fastest), std::min(length - last, 0.0),
                          std::max(-first, 0.0));
    };
    const QRectF shown = m_camera.toScreen().mapRect(m_scene->bounds());
    const QPointF pan(step(m_pointer->x(), viewport()->width(), shown.left(), shown.right()),
                      step(m_pointer->y(), viewport()->height(), shown.top(), shown.bottom()));
    if (pan.manhattanLength() < 1)
        return;
    m_camera.pan(pan);
    userMovedCamera();
    movePointer(m_modifiers);
}

void CanvasView::endGesture(Qt::KeyboardModifiers modifiers)
{
    if (m_toolIsBusy) {
        m_endIsDue = true;
        return;
    }
    const PointerEvent last = pointerEvent(modifiers);
    m_gestureButton = Qt::NoButton;
    callTool([&] { m_tool->release(last); });
    movePointer(modifiers);
}

void CanvasView::cancelGesture()
{
    if (m_toolIsBusy)
        m_endIsDue = true;
    else if (std::exchange(m_gestureButton, Qt::NoButton) != Qt::NoButton)
        callTool([this] { m_tool->cancel(); });
}

void CanvasView::updateCursor()
{
    QCursor wanted = m_tool != nullptr ? m_tool->cursor() : QCursor();
    if (m_panButton != Qt::NoButton)
        wanted = Qt::ClosedHandCursor;
    else if (m_spaceHeld)
        wanted = Qt::OpenHandCursor;
    if (viewport()->cursor() != wanted)
        viewport()->setCursor(wanted);
}

bool CanvasView::event(QEvent *event)
{
    // A command in the middle of a gesture would change the document under the tool.
    if (event->type() == QEvent::ShortcutOverride && isInGesture()) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide)
        cancelGesture();
    return QAbstractScrollArea::event(event);
}

bool CanvasView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave && !isInGesture()) {
        m_pointer.reset();
        if (m_tool != nullptr)
            m_tool->leave();
        emit pointerMoved(std::nullopt);
    } else if (event->type() == QEvent::NativeGesture) {
        if (const auto *pinch = static_cast<QNativeGestureEvent *>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            m_pointer = pinch->position();
            setZoom(m_camera.zoom() * (1 + pinch->value()));
            return true;
        }
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void CanvasView::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    if (event->button() == Qt::MiddleButton || (m_spaceHeld && !isInGesture())) {
        m_panButton = event->button();
    } else if (m_tool != nullptr && !isInGesture() &&
               (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)) {
        m_keepFitted = false;
        m_gestureButton = event->button();
        callTool([&] { m_tool->press(pointerEvent(event->modifiers())); });
        emit pointerMoved(pointerPosition());
    }
    updateCursor();
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    PointerEvent click = pointerEvent(event->modifiers());
    click.button = event->button();
    const bool forTool = m_tool != nullptr && event->button() == Qt::LeftButton && !m_spaceHeld && !isInGesture();
    if (!forTool || !m_tool->doubleClick(click))
        mousePressEvent(event);
}

void CanvasView::mouseMoveEvent(QMouseEvent *event)
{
    // A dialog or the window manager may have swallowed the release.
    if (isInGesture() && !event->buttons().testFlag(m_gestureButton))
        endGesture(event->modifiers());
    if (!event->buttons().testFlag(m_panButton))
        m_panButton = Qt::NoButton;

    const QPointF previous = std::exchange(m_pointer, event->position()).value_or(event->position());
    if (m_panButton != Qt::NoButton) {
        m_camera.pan(event->position() - previous);
        userMovedCamera();
    } else {
        movePointer(event->modifiers());
    }
}

void CanvasView::mouseReleaseEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    if (event->button() == m_panButton)
        m_panButton = Qt::NoButton;
    else if (event->button() == m_gestureButton)
        endGesture(event->modifiers());
    updateCursor();
}

void CanvasView::wheelEvent(QWheelEvent *event)
{
    constexpr int notch = 120;
    m_pointer = event->position();
    const bool twoFingers = event->phase() != Qt::NoScrollPhase && !event->pixelDelta().isNull();
    if (twoFingers && !event->modifiers().testFlag(Qt::ControlModifier)) {
        m_camera.pan(event->pixelDelta());
        userMovedCamera();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0) {
        m_camera.pan(QPointF(event->angleDelta().x() + event->angleDelta().y(), 0));
        userMovedCamera();
    } else {
        m_wheelRemainder += event->angleDelta().y();
        for (; std::abs(m_wheelRemainder) >= notch; m_wheelRemainder -= m_wheelRemainder > 0 ? notch : -notch)
            setZoom(m_camera.steppedZoom(m_wheelRemainder > 0));
    }
    movePointer(event->modifiers());
}

void CanvasView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
        updateCursor();
    } else if (event->key() == Qt::Key_Escape && isInGesture()) {
        cancelGesture();
        repaintAll();
    } else if (m_tool != nullptr && m_tool->keyPress(*event)) {
        event->accept();
    } else if (event->key() == Qt::Key_Escape) {
        emit escaped();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void CanvasView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        updateCursor();
    }
}

void CanvasView::focusOutEvent(QFocusEvent * /*event*/)
{
    m_spaceHeld = false;
    // Without the focus, shortcuts are no longer held back.
    if (isInGesture())
        endGesture({});
    updateCursor();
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
    m_scene->drop(*event->mimeData(), m_camera.toDocument(event->position()));
}

} // namespace tw
