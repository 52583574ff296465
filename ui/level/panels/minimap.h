#pragma once

#include "ui/canvas/canvas_view.h"
#include "ui/level/document/level_document.h"

#include <QTimer>

namespace tw {

/// The whole level, with a frame around what the canvas shows. A click or a drag pans the canvas.
class Minimap : public QWidget {
public:
    Minimap(LevelDocument &document, CanvasView &canvas);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] QRect pictureArea() const;
    [[nodiscard]] QTransform toWidget() const;
    void renderPicture();

    LevelDocument &m_document;
    CanvasView &m_canvas;
    QImage m_picture;
    QTimer m_pause;
};

} // namespace tw
