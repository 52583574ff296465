#pragma once

#include "core/art/sheet_grid.h"

#include <QAbstractScrollArea>
#include <QImage>
#include <QTransform>

namespace tw {

/// A sheet with its cut. A click picks a piece; a drag, or Shift with the arrow keys, a block of them.
class SheetPicker : public QAbstractScrollArea {
    Q_OBJECT

public:
    SheetPicker();

    void setSheet(const QImage &picture, const SheetGrid &grid);
    [[nodiscard]] const SheetGrid &grid() const { return m_grid; }
    /// In columns and rows of pieces.
    [[nodiscard]] QRect block() const { return m_block; }
    void setBlock(const QRect &block);
    /// Where a block is in the viewport.
    [[nodiscard]] QRectF boxOf(const QRect &block) const;

signals:
    void picked();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] double zoom() const;
    [[nodiscard]] QTransform toViewport() const;
    [[nodiscard]] QPoint pieceAt(QPointF inViewport) const;
    void pick(QPoint piece, bool extend);
    void updateScrollBars();

    QImage m_picture;
    SheetGrid m_grid;
    double m_chosenZoom = 0; ///< 0 to fit the width.
    QRect m_block;
    QPoint m_anchor;
    QPoint m_cursor;
};

} // namespace tw
