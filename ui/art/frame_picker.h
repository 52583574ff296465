#pragma once

#include <QImage>
#include <QWidget>

#include <optional>

namespace tw {

/// A sheet under a grid. A click picks one box of the grid, and a drag or Shift with the arrow keys several.
class SheetView : public QWidget {
    Q_OBJECT

public:
    SheetView(QImage sheet, QSize grid, const QRect &frame);

    [[nodiscard]] QRect frame() const { return m_frame; }
    /// Kept inside the sheet.
    void setFrame(const QRect &frame);
    void setGrid(QSize grid);
    [[nodiscard]] QPointF toWidget(QPointF inSheet) const { return inSheet * m_zoom; }

signals:
    void frameChanged();
    void accepted();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QRect boxAt(QPoint inSheet) const;
    void pick(QPoint inSheet, bool extend);

    QImage m_sheet;
    QSize m_grid;
    QRect m_frame;
    double m_zoom;
    QPoint m_anchor;
    QPoint m_cursor;
};

/// Asks which part of a sheet to use. `frame` is null if there is none yet. No result on Cancel.
std::optional<QRect> askFrame(QWidget *parent, const QImage &sheet, QSize grid, const QRect &frame);

} // namespace tw
