#include "ui/art/piece_board.h"

#include <QCursor>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace tw {
namespace {

constexpr int pieceGap = 4;

} // namespace

PieceBoard::PieceBoard(int side, PiecePainter paintPiece) : m_side(side), m_paintPiece(std::move(paintPiece))
{
    setFocusPolicy(Qt::StrongFocus);
}

void PieceBoard::setPieces(QSize columnsAndRows)
{
    m_layout = columnsAndRows;
    setFixedSize(m_layout * (m_side + pieceGap) + QSize(pieceGap, pieceGap));
    setCurrent(m_current);
}

void PieceBoard::setCurrent(int piece)
{
    m_current = std::max(0, std::min(piece, m_layout.width() * m_layout.height() - 1));
    update();
}

int PieceBoard::pieceAt(QPoint position) const
{
    const QPoint place(position.x() / (m_side + pieceGap), position.y() / (m_side + pieceGap));
    return rect().contains(position) && QRect({}, m_layout).contains(place) ? place.y() * m_layout.width() + place.x()
                                                                            : -1;
}

QRect PieceBoard::boxOf(int piece) const
{
    const QPoint place(piece % m_layout.width(), piece / m_layout.width());
    return {place * (m_side + pieceGap) + QPoint(pieceGap, pieceGap), QSize(m_side, m_side)};
}

void PieceBoard::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    for (int piece = 0; piece < m_layout.width() * m_layout.height(); ++piece) {
        const QRect box = boxOf(piece);
        if (!event->rect().intersects(box + QMargins(2, 2, 2, 2)))
            continue;
        if (piece == m_current)
            painter.fillRect(box + QMargins(2, 2, 2, 2), palette().highlight());
        painter.fillRect(box, palette().base());
        painter.save();
        m_paintPiece(painter, piece, box);
        painter.restore();
    }
}

void PieceBoard::mousePressEvent(QMouseEvent *event)
{
    m_pressed = event->button() == Qt::LeftButton ? pieceAt(event->pos()) : -1;
    if (m_pressed >= 0)
        setCurrent(m_pressed);
}

void PieceBoard::mouseMoveEvent(QMouseEvent *event)
{
    if (m_pressed >= 0 && pieceAt(event->pos()) != m_pressed && !testAttribute(Qt::WA_SetCursor))
        setCursor(QCursor(grab(boxOf(m_pressed))));
}

void PieceBoard::mouseReleaseEvent(QMouseEvent *event)
{
    unsetCursor();
    const int piece = std::exchange(m_pressed, -1);
    if (piece >= 0 && pieceAt(event->pos()) == piece)
        emit picked(piece);
    else if (piece >= 0)
        emit dropped(piece, mapToGlobal(event->pos()));
}

void PieceBoard::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        setCurrent(m_current + (key == Qt::Key_Left ? -1 : 1));
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        setCurrent(m_current + (key == Qt::Key_Up ? -1 : 1) * m_layout.width());
    else if (key == Qt::Key_Space && !m_layout.isEmpty())
        emit picked(m_current);
    else
        QWidget::keyPressEvent(event);
}

} // namespace tw
