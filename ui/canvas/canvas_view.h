#pragma once

#include "ui/canvas/camera.h"
#include "ui/canvas/scene.h"
#include "ui/canvas/tool.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace tw {

/// The zoomable view of every editor. It pans and zooms by itself and passes the rest to the tool.
/// It owns neither the scene nor the tool.
class CanvasView : public QAbstractScrollArea, public ToolHost {
    Q_OBJECT

public:
    explicit CanvasView(QWidget *parent = nullptr);

    void setScene(Scene *scene);
    [[nodiscard]] Scene *scene() const { return m_scene; }
    void setTool(Tool *tool);
    [[nodiscard]] Tool *tool() const { return m_tool; }

    void repaintArea(const QRectF &area, int margin = 4) override;
    void repaintAll() override;

    [[nodiscard]] const Camera &camera() const { return m_camera; }
    [[nodiscard]] QRectF visibleArea() const;
    /// Fits the scene, and keeps it fitted while the window resizes, until the user pans, zooms or edits.
    void fit();
    /// About the pointer if it is on the canvas, else about the centre.
    void setZoom(double zoom);
    void centerOn(QPointF position);
    /// Pans only if `area` is out of sight.
    void reveal(const QRectF &area);
    /// Call when the scene's bounds change size.
    void boundsChanged();
    /// Call when the same picture moved from `previousBounds` into other units: it stays where it is on screen.
    void unitsChanged(const QRectF &previousBounds);

    void setGridShown(bool shown);
    [[nodiscard]] bool isGridShown() const { return m_gridShown; }

    [[nodiscard]] bool isInGesture() const { return m_gestureButton != Qt::NoButton; }
    void cancelGesture();
    [[nodiscard]] std::optional<QPointF> pointerPosition() const;

signals:
    void viewChanged();
    /// With or without a button down; no position once it has left.
    void pointerMoved(std::optional<QPointF> position);
    /// Esc outside a gesture: time to deselect.
    void escaped();

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    [[nodiscard]] PointerEvent pointerEvent(Qt::KeyboardModifiers modifiers) const;
    void callTool(const std::function<void()> &call);
    void movePointer(Qt::KeyboardModifiers modifiers);
    void endGesture(Qt::KeyboardModifiers modifiers);
    void scrollTowardsPointer();
    void userMovedCamera();
    void cameraChanged();
    void updateCursor();

    Scene *m_scene = nullptr;
    Tool *m_tool = nullptr;
    Camera m_camera;
    std::optional<QPointF> m_pointer; ///< On screen.
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    Qt::MouseButton m_panButton = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    QTimer m_edgeScroll;
    bool m_toolIsBusy = false;
    bool m_endIsDue = false;
    bool m_spaceHeld = false;
    bool m_keepFitted = true;
    bool m_gridShown = false;
    bool m_settingScrollBars = false;
    int m_wheelRemainder = 0;
};

} // namespace tw
