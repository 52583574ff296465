#pragma once

#include "ui/board/panels/square_rows.h"

#include <QTableView>

namespace tw {

/// The squares in walking order. It shares the canvas's selection, and dragging rows corrects the order.
class SquareTable : public QTableView {
    Q_OBJECT

public:
    explicit SquareTable(BoardDocument &document);

signals:
    /// The user chose a row.
    void squareChosen(int square);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void mirror();
    void endDrag();

    BoardDocument &m_document;
    SquareRows *m_rows;
    bool m_mirroring = false;
    std::optional<QPoint> m_pressed; ///< Where a row was grabbed.
    int m_dropRow = -1;              ///< The row that the dragged ones would go before.
};

} // namespace tw
