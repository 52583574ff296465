#pragma once

#include "ui/canvas/camera.h"
#include "ui/canvas/canvas_input.h"

#include <QAbstractScrollArea>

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
    [[nodiscard]] Tool *tool() const { return m_input.tool(); }

    void repaintArea(const QRectF &area, int margin = 4) override;
    void repaintAll() override;

    [[nodiscard]] const Camera &camera() const { return m_camera; }
    [[nodiscard]] QRectF visibleArea() const;
    /// Fits the scene, and keeps it fitted while the window resizes, until the user pans, zooms or edits.
    void fit();
    /// About the pointer if it is on the canvas, else about the centre.
    void setZoom(double zoom);
    /// In screen units.
    void panBy(QPointF offset);
    void stopFitting() { m_keepFitted = false; }
    void centerOn(QPointF position);
    /// Pans only if `area` is out of sight.
    void reveal(const QRectF &area);
    /// Call when the scene's bounds change size.
    void boundsChanged();
    /// Call when the same picture moved from `previousBounds` into other units: it stays where it is on screen.
    void unitsChanged(const QRectF &previousBounds);

    void setGridShown(bool shown);
    [[nodiscard]] bool isGridShown() const { return m_gridShown; }

    [[nodiscard]] bool isInGesture() const { return m_input.isInGesture(); }
    void cancelGesture() { m_input.cancelGesture(); }
    [[nodiscard]] std::optional<QPointF> pointerPosition() const { return m_input.pointerPosition(); }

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
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void userMovedCamera();
    void cameraChanged();

    Scene *m_scene = nullptr;
    Camera m_camera;
    CanvasInput m_input{*this};
    bool m_keepFitted = true;
    bool m_gridShown = false;
    bool m_settingScrollBars = false;
};

} // namespace tw
