#pragma once

#include "ui/canvas/scene.h"
#include "ui/canvas/tool.h"

#include <QTimer>

namespace tw {

class CanvasView;

/// Turns the mouse and the keyboard on a canvas into panning, zooming and the tool's gestures.
class CanvasInput : public QObject {
public:
    explicit CanvasInput(CanvasView &view);

    void setTool(Tool *tool);
    [[nodiscard]] Tool *tool() const { return m_tool; }

    [[nodiscard]] bool isInGesture() const { return m_gestureButton != Qt::NoButton; }
    void cancelGesture();
    /// On screen.
    [[nodiscard]] std::optional<QPointF> pointer() const { return m_pointer; }
    /// In the document.
    [[nodiscard]] std::optional<QPointF> pointerPosition() const;
    /// The cell that the arrow keys have reached, until the mouse takes over.
    [[nodiscard]] std::optional<Scene::CursorCell> cursorCell() const;

    /// These say whether they have dealt with the event.
    bool handleViewEvent(QEvent &event);
    bool handleViewportEvent(QEvent &event);

private:
    void mousePress(const QMouseEvent &event);
    void mouseDoubleClick(const QMouseEvent &event);
    void mouseMove(const QMouseEvent &event);
    void mouseRelease(const QMouseEvent &event);
    void wheel(const QWheelEvent &event);
    bool keyPress(const QKeyEvent &event);
    void keyRelease(const QKeyEvent &event);
    bool moveCursorCell(const QKeyEvent &event);
    void followMouse(QPointF onScreen);

    [[nodiscard]] PointerEvent pointerEvent(Qt::KeyboardModifiers modifiers) const;
    void callTool(const std::function<void()> &call);
    void beginGesture(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void movePointer(Qt::KeyboardModifiers modifiers);
    void endGesture(Qt::KeyboardModifiers modifiers);
    void scrollTowardsPointer();
    void updateCursor();

    CanvasView &m_view;
    Tool *m_tool = nullptr;
    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_keyPosition; ///< In the document. It stands in for the pointer.
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    Qt::MouseButton m_panButton = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    QTimer m_edgeScroll;
    bool m_toolIsBusy = false;
    bool m_endIsDue = false;
    bool m_spaceHeld = false;
    int m_wheelRemainder = 0;
};

} // namespace tw
