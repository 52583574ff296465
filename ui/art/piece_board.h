#pragma once

#include <QWidget>

#include <functional>

namespace tw {

/// Numbered boxes in rows, which can be picked with the mouse or the keyboard and dragged off.
class PieceBoard : public QWidget {
    Q_OBJECT

public:
    using PiecePainter = std::function<void(QPainter &, int piece, const QRect &box)>;

    PieceBoard(int side, PiecePainter paintPiece);

    void setPieces(QSize columnsAndRows);
    [[nodiscard]] int current() const { return m_current; }
    /// Kept among the pieces.
    void setCurrent(int piece);
    /// -1 where there is none.
    [[nodiscard]] int pieceAt(QPoint position) const;
    [[nodiscard]] QRect boxOf(int piece) const;

signals:
    /// By a click, or the space bar.
    void picked(int piece);
    void dropped(int piece, QPoint onScreen);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int m_side;
    PiecePainter m_paintPiece;
    QSize m_layout{0, 0};
    int m_current = 0;
    int m_pressed = -1;
};

} // namespace tw
