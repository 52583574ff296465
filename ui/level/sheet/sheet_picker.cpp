#include "ui/level/sheet/sheet_picker.h"

#include "core/base/tr.h"
#include "ui/canvas/view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace tw {

SheetPicker::SheetPicker()
{
    setAccessibleName(Tr::tr("Pieces of the sheet"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(64);
}

void SheetPicker::setSheet(const QImage &picture, const SheetGrid &grid)
{
    if (picture.size() != m_picture.size())
        m_chosenZoom = 0;
    m_picture = picture;
    m_grid = grid;
    updateScrollBars();
    setBlock(m_block);
}

void SheetPicker::setBlock(const QRect &block)
{
    m_block = block & QRect({}, m_grid.layout());
    if (!m_block.contains(m_cursor))
        m_anchor = m_cursor = m_block.topLeft();
    viewport()->update();
}

double SheetPicker::zoom() const
{
    constexpr double smallestPiece = 14;
    constexpr double largestPiece = 64;
    if (m_chosenZoom > 0 || m_grid.piece.isEmpty())
        return m_chosenZoom > 0 ? m_chosenZoom : 1;
    // With room for a scroll bar, so that its coming and going changes nothing.
    const double fitting =
        (maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 1.0) / m_grid.area.width();
    const double zoom = std::clamp(fitting, smallestPiece / m_grid.piece.width(), largestPiece / m_grid.piece.width());
    return zoom > 2 ? std::floor(zoom) : zoom;
}

QTransform SheetPicker::toViewport() const
{
    return QTransform::fromTranslate(-horizontalScrollBar()->value(), -verticalScrollBar()->value())
        .scale(zoom(), zoom())
        .translate(-m_grid.area.x(), -m_grid.area.y());
}

QRectF SheetPicker::boxOf(const QRect &block) const
{
    const auto frameAt = [this](QPoint piece) { return m_grid.frame(piece.y() * m_grid.layout().width() + piece.x()); };
    return toViewport().mapRect(QRectF(frameAt(block.topLeft()) | frameAt(block.bottomRight())));
}

QPoint SheetPicker::pieceAt(QPointF inViewport) const
{
    const QPointF place = toViewport().inverted().map(inViewport) - m_grid.area.topLeft() -
                          QPointF(1, 1) * (m_grid.margin - m_grid.spacing / 2.0);
    return {qFloor(place.x() / (m_grid.piece.width() + m_grid.spacing)),
            qFloor(place.y() / (m_grid.piece.height() + m_grid.spacing))};
}

void SheetPicker::updateScrollBars()
{
    const QSize shown = m_grid.area.size() * zoom();
    for (const auto &[bar, length, room] : {std::tuple{horizontalScrollBar(), shown.width(), viewport()->width()},
                                            std::tuple{verticalScrollBar(), shown.height(), viewport()->height()}}) {
        bar->setRange(0, std::max(length - room, 0));
        bar->setPageStep(room);
        bar->setSingleStep(16);
    }
}

void SheetPicker::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    const QTransform transform = toViewport();
    const QRectF exposed = transform.inverted().mapRect(QRectF(viewport()->rect()));
    painter.setTransform(transform);
    drawCheckerboard(painter, {transform, zoom(), devicePixelRatio(), exposed, false, palette()}, m_grid.area);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    const QRect part = exposed.toAlignedRect() & m_grid.area;
    painter.drawImage(part, m_picture, part);
    painter.resetTransform();
    if (m_grid.count() == 0)
        return;

    const QRect seen = QRect(pieceAt({0, 0}), pieceAt(viewport()->rect().bottomRight())) & QRect({}, m_grid.layout());
    painter.setPen(QColor(128, 128, 128, 150));
    for (int y = seen.top(); y <= seen.bottom(); ++y) {
        for (int x = seen.left(); x <= seen.right(); ++x)
            painter.drawRect(boxOf({x, y, 1, 1}).toRect());
    }
    if (m_block.isEmpty())
        return;
    QColor tint = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setPen(QPen(tint, 2));
    tint.setAlpha(60);
    painter.setBrush(tint);
    painter.drawRect(boxOf(m_block).adjusted(1, 1, -1, -1));
}

void SheetPicker::resizeEvent(QResizeEvent * /*event*/)
{
    updateScrollBars();
}

void SheetPicker::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const double least = 4.0 / std::max(m_grid.piece.width(), 1);
    m_chosenZoom = std::clamp(zoom() * std::pow(1.25, event->angleDelta().y() / 120.0), least, 16.0);
    updateScrollBars();
    viewport()->update();
}

void SheetPicker::pick(QPoint piece, bool extend)
{
    if (m_grid.count() == 0)
        return;
    m_cursor = {std::clamp(piece.x(), 0, m_grid.layout().width() - 1),
                std::clamp(piece.y(), 0, m_grid.layout().height() - 1)};
    if (!extend)
        m_anchor = m_cursor;
    const QRect box = boxOf({m_cursor, m_cursor}).toRect();
    const auto scroll = [](QScrollBar *bar, int first, int last, int room) {
        bar->setValue(bar->value() + std::min(first, 0) + std::max(last - room, 0));
    };
    scroll(horizontalScrollBar(), box.left(), box.right(), viewport()->width());
    scroll(verticalScrollBar(), box.top(), box.bottom(), viewport()->height());
    if (const QRect block = QRect::span(m_anchor, m_cursor); !extend || block != m_block) {
        setBlock(block);
        emit picked();
    }
}

void SheetPicker::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        pick(pieceAt(event->position()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void SheetPicker::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        pick(pieceAt(event->position()), true);
}

void SheetPicker::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint step(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                      int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (step.isNull())
        QAbstractScrollArea::keyPressEvent(event);
    else
        pick(m_cursor + step, event->modifiers().testFlag(Qt::ShiftModifier));
}

} // namespace tw
