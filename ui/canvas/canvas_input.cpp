#include "ui/canvas/canvas_input.h"

#include "ui/canvas/canvas_view.h"
#include "ui/common/out_of_memory.h"

#include <algorithm>
#include <utility>

namespace tw {
namespace {

QPoint cursorStepOf(int key)
{
    return {int(key == Qt::Key_Right) - int(key == Qt::Key_Left), int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
}

bool isCursorButton(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

CanvasInput::CanvasInput(CanvasView &view) : m_view(view)
{
    m_edgeScroll.setSingleShot(true);
    m_edgeScroll.setInterval(20);
    connect(&m_edgeScroll, &QTimer::timeout, this, &CanvasInput::scrollTowardsPointer);
}

void CanvasInput::setTool(Tool *tool)
{
    cancelGesture();
    if (m_tool != nullptr)
        m_tool->leave();
    m_tool = tool;
    if (pointerPosition())
        movePointer({});
    updateCursor();
}

std::optional<QPointF> CanvasInput::pointerPosition() const
{
    return m_pointer || m_keyPosition ? std::optional(pointerEvent({}).position) : std::nullopt;
}

std::optional<Scene::CursorCell> CanvasInput::cursorCell() const
{
    return m_keyPosition && m_view.scene() != nullptr ? m_view.scene()->cursorCell(*m_keyPosition, {}) : std::nullopt;
}

void CanvasInput::followMouse(QPointF onScreen)
{
    m_pointer = onScreen;
    if (std::exchange(m_keyPosition, std::nullopt))
        m_view.repaintAll();
}

PointerEvent CanvasInput::pointerEvent(Qt::KeyboardModifiers modifiers) const
{
    // Far enough out for any document, and near enough that tools can round it to an int.
    constexpr double farthest = 1e7;
    const QPointF position = m_keyPosition.value_or(m_view.camera().toDocument(m_pointer.value_or(QPointF())));
    return {{std::clamp(position.x(), -farthest, farthest), std::clamp(position.y(), -farthest, farthest)},
            m_gestureButton,
            modifiers,
            m_view.camera().zoom()};
}

/// A tool may open a dialog, and events that arrive meanwhile must not call it again.
void CanvasInput::callTool(const std::function<void()> &call)
{
    m_toolIsBusy = true;
    if (!runWithinMemory(call)) {
        m_gestureButton = Qt::NoButton;
        m_tool->cancel();
    }
    m_toolIsBusy = false;
    if (std::exchange(m_endIsDue, false) && isInGesture())
        endGesture({});
}

void CanvasInput::beginGesture(Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    m_view.stopFitting();
    m_gestureButton = button;
    callTool([&] { m_tool->press(pointerEvent(modifiers)); });
    emit m_view.pointerMoved(pointerPosition());
}

void CanvasInput::movePointer(Qt::KeyboardModifiers modifiers)
{
    if (m_toolIsBusy)
        return;
    if (m_tool != nullptr && isInGesture())
        callTool([&] { m_tool->drag(pointerEvent(modifiers)); });
    else if (m_tool != nullptr)
        m_tool->hover(pointerEvent(modifiers));
    updateCursor();
    emit m_view.pointerMoved(pointerPosition());
    m_modifiers = modifiers;
    if (isInGesture() && !m_edgeScroll.isActive())
        m_edgeScroll.start();
}

/// While a gesture is held outside the view, the rest of the document comes into sight: faster the farther out.
void CanvasInput::scrollTowardsPointer()
{
    if (!isInGesture() || m_toolIsBusy || !m_pointer || m_keyPosition || m_view.scene() == nullptr)
        return;
    const auto step = [](double pointer, double length, double first, double last) {
        constexpr double fastest = 60;
        const double beyond = pointer - std::clamp(pointer, 0.0, length);
        return std::clamp(std::clamp(-beyond / 3, -fastest, fastest), std::min(length - last, 0.0),
                          std::max(-first, 0.0));
    };
    const QRectF shown = m_view.camera().toScreen().mapRect(m_view.scene()->bounds());
    const QPointF pan(step(m_pointer->x(), m_view.viewport()->width(), shown.left(), shown.right()),
                      step(m_pointer->y(), m_view.viewport()->height(), shown.top(), shown.bottom()));
    if (pan.manhattanLength() < 1)
        return;
    m_view.panBy(pan);
    movePointer(m_modifiers);
}

void CanvasInput::endGesture(Qt::KeyboardModifiers modifiers)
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

void CanvasInput::cancelGesture()
{
    if (m_toolIsBusy)
        m_endIsDue = true;
    else if (std::exchange(m_gestureButton, Qt::NoButton) != Qt::NoButton)
        callTool([this] { m_tool->cancel(); });
}

void CanvasInput::updateCursor()
{
    QCursor wanted = m_tool != nullptr ? m_tool->cursor() : QCursor();
    if (m_panButton != Qt::NoButton)
        wanted = Qt::ClosedHandCursor;
    else if (m_spaceHeld)
        wanted = Qt::OpenHandCursor;
    if (m_view.viewport()->cursor() != wanted)
        m_view.viewport()->setCursor(wanted);
}

void CanvasInput::mousePress(const QMouseEvent &event)
{
    followMouse(event.position());
    if (event.button() == Qt::MiddleButton || (m_spaceHeld && !isInGesture())) {
        m_panButton = event.button();
    } else if (m_tool != nullptr && !isInGesture() &&
               (event.button() == Qt::LeftButton || event.button() == Qt::RightButton)) {
        beginGesture(event.button(), event.modifiers());
    }
    updateCursor();
}

void CanvasInput::mouseDoubleClick(const QMouseEvent &event)
{
    followMouse(event.position());
    PointerEvent click = pointerEvent(event.modifiers());
    click.button = event.button();
    const bool forTool = m_tool != nullptr && event.button() == Qt::LeftButton && !m_spaceHeld && !isInGesture();
    if (!forTool || !m_tool->doubleClick(click))
        mousePress(event);
}

void CanvasInput::mouseMove(const QMouseEvent &event)
{
    // A dialog or the window manager may have swallowed the release.
    if (isInGesture() && !event.buttons().testFlag(m_gestureButton))
        endGesture(event.modifiers());
    if (!event.buttons().testFlag(m_panButton))
        m_panButton = Qt::NoButton;

    const QPointF previous = m_pointer.value_or(event.position());
    followMouse(event.position());
    if (m_panButton != Qt::NoButton) {
        m_view.panBy(event.position() - previous);
    } else {
        movePointer(event.modifiers());
    }
}

void CanvasInput::mouseRelease(const QMouseEvent &event)
{
    followMouse(event.position());
    if (event.button() == m_panButton)
        m_panButton = Qt::NoButton;
    else if (event.button() == m_gestureButton)
        endGesture(event.modifiers());
    updateCursor();
}

void CanvasInput::wheel(const QWheelEvent &event)
{
    constexpr int notch = 120;
    followMouse(event.position());
    const bool twoFingers = event.phase() != Qt::NoScrollPhase && !event.pixelDelta().isNull();
    if (twoFingers && !event.modifiers().testFlag(Qt::ControlModifier)) {
        m_view.panBy(event.pixelDelta());
    } else if (event.modifiers().testFlag(Qt::ShiftModifier) || event.angleDelta().y() == 0) {
        m_view.panBy(QPointF(event.angleDelta().x() + event.angleDelta().y(), 0));
    } else {
        m_wheelRemainder += event.angleDelta().y();
        for (; std::abs(m_wheelRemainder) >= notch; m_wheelRemainder -= m_wheelRemainder > 0 ? notch : -notch)
            m_view.setZoom(m_view.camera().steppedZoom(m_wheelRemainder > 0));
    }
    movePointer(event.modifiers());
}

bool CanvasInput::moveCursorCell(const QKeyEvent &event)
{
    constexpr int leap = 8;
    const QPoint step = cursorStepOf(event.key()) * (event.modifiers().testFlag(Qt::ControlModifier) ? leap : 1);
    if (step.isNull() || m_view.scene() == nullptr || (isInGesture() && !m_keyPosition))
        return false;
    // The first key only shows where the cursor is.
    const auto cell = m_view.scene()->cursorCell(pointerPosition().value_or(m_view.visibleArea().center()),
                                                 m_keyPosition ? step : QPoint());
    if (!cell)
        return false;
    if (const std::optional<Scene::CursorCell> left = cursorCell())
        m_view.repaintArea(left->outline.boundingRect());
    m_keyPosition = cell->centre;
    m_view.reveal(cell->outline.boundingRect());
    m_view.repaintArea(cell->outline.boundingRect());
    movePointer(event.modifiers() & Qt::ShiftModifier);
    return true;
}

bool CanvasInput::keyPress(const QKeyEvent &event)
{
    if (event.key() == Qt::Key_Space) {
        m_spaceHeld = true;
        updateCursor();
    } else if (event.key() == Qt::Key_Escape && isInGesture()) {
        cancelGesture();
        m_view.repaintAll();
    } else if (isCursorButton(event.key()) && m_keyPosition && m_tool != nullptr) {
        // Enter is the left button, and with Ctrl the right one.
        if (!event.isAutoRepeat() && !isInGesture())
            beginGesture(event.modifiers().testFlag(Qt::ControlModifier) ? Qt::RightButton : Qt::LeftButton,
                         event.modifiers() & (Qt::ShiftModifier | Qt::AltModifier));
    } else if (m_tool != nullptr && !(m_keyPosition && isInGesture()) && m_tool->keyPress(event)) {
        return true;
    } else if (event.key() == Qt::Key_Escape) {
        emit m_view.escaped();
    } else {
        return moveCursorCell(event);
    }
    return true;
}

void CanvasInput::keyRelease(const QKeyEvent &event)
{
    if (event.isAutoRepeat())
        return;
    if (event.key() == Qt::Key_Space)
        m_spaceHeld = false;
    else if (isCursorButton(event.key()) && m_keyPosition && isInGesture())
        endGesture(event.modifiers() & (Qt::ShiftModifier | Qt::AltModifier));
    updateCursor();
}

bool CanvasInput::handleViewEvent(QEvent &event)
{
    switch (event.type()) {
    case QEvent::ShortcutOverride:
        // A command in the middle of a gesture would change the document under the tool.
        if (isInGesture())
            event.accept();
        return isInGesture();
    case QEvent::KeyPress:
        return keyPress(static_cast<QKeyEvent &>(event));
    case QEvent::KeyRelease:
        keyRelease(static_cast<QKeyEvent &>(event));
        return true;
    case QEvent::FocusOut:
        m_spaceHeld = false;
        // Without the focus, shortcuts are no longer held back.
        if (isInGesture())
            endGesture({});
        updateCursor();
        return true;
    case QEvent::Hide:
        cancelGesture();
        return false;
    default:
        return false;
    }
}

bool CanvasInput::handleViewportEvent(QEvent &event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        mousePress(static_cast<QMouseEvent &>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        mouseDoubleClick(static_cast<QMouseEvent &>(event));
        return true;
    case QEvent::MouseMove:
        mouseMove(static_cast<QMouseEvent &>(event));
        return true;
    case QEvent::MouseButtonRelease:
        mouseRelease(static_cast<QMouseEvent &>(event));
        return true;
    case QEvent::Wheel:
        wheel(static_cast<QWheelEvent &>(event));
        return true;
    case QEvent::Leave:
        if (!isInGesture() && !m_keyPosition) {
            m_pointer.reset();
            if (m_tool != nullptr)
                m_tool->leave();
            emit m_view.pointerMoved(std::nullopt);
        }
        return false;
    case QEvent::NativeGesture:
        if (const auto &pinch = static_cast<QNativeGestureEvent &>(event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            followMouse(pinch.position());
            m_view.setZoom(m_view.camera().zoom() * (1 + pinch.value()));
            return true;
        }
        return false;
    default:
        return false;
    }
}

} // namespace tw
