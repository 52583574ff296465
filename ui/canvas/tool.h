#pragma once

#include "ui/canvas/view.h"

#include <QCursor>
#include <QKeyEvent>

namespace tw {

struct PointerEvent {
    QPointF position;                      ///< In document coordinates.
    Qt::MouseButton button = Qt::NoButton; ///< The one that began the gesture.
    Qt::KeyboardModifiers modifiers;
    double zoom = 1; ///< To turn a reach in screen units into document units.
};

/// All that a tool sees of the canvas.
class ToolHost {
public:
    virtual ~ToolHost() = default;
    /// `margin` is in screen units, for outlines and handles.
    virtual void repaintArea(const QRectF &area, int margin = 4) = 0;
    virtual void repaintAll() = 0;
};

/// A gesture is press(), any number of drag(), then release() or cancel(). No command runs during one.
class Tool {
public:
    virtual ~Tool() = default;

    /// For the status bar: what each button does.
    [[nodiscard]] virtual QString hint() const = 0;
    [[nodiscard]] virtual QCursor cursor() const { return Qt::CrossCursor; }

    virtual void press(const PointerEvent &event) = 0;
    virtual void drag(const PointerEvent & /*event*/) {}
    virtual void release(const PointerEvent & /*event*/) {}
    /// Rolls the gesture back.
    virtual void cancel() {}
    /// Stands for the second press of a double click. If it returns false, press() follows.
    virtual bool doubleClick(const PointerEvent & /*event*/) { return false; }

    /// The pointer moved with no button down.
    virtual void hover(const PointerEvent & /*event*/) {}
    /// The pointer left the canvas, or another tool was chosen.
    virtual void leave() {}
    /// A key that is no command's shortcut; true if used.
    virtual bool keyPress(const QKeyEvent & /*event*/) { return false; }

    /// Ghosts and handles, over the scene.
    virtual void paint(QPainter & /*painter*/, const View & /*view*/) {}
};

} // namespace tw
