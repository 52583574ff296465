#include "ui/art/frame_picker.h"

#include "core/base/tr.h"
#include "ui/canvas/view.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QSpinBox>
#include <QtMath>

namespace tw {
namespace {

constexpr QSize sheetRoom{640, 384};

/// A whole factor, so that pixel art stays even; a sheet too large for the room scrolls.
double zoomForSheet(QSize sheet)
{
    return std::clamp(std::min(sheetRoom.width() / sheet.width(), sheetRoom.height() / sheet.height()), 1, 16);
}

QSpinBox *addPixelField(QBoxLayout &row, const QString &name, int minimum, int maximum)
{
    auto *field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setRange(minimum, maximum);
    field->setKeyboardTracking(false);
    field->setMinimumWidth(72);
    row.addWidget(field);
    return field;
}

QLayout *gridFields(SheetView *view, QSize sheet, QSize grid)
{
    auto *row = new QHBoxLayout;
    QSpinBox *width = addPixelField(*row, Tr::tr("Grid width"), 1, sheet.width());
    QSpinBox *height = addPixelField(*row, Tr::tr("Grid height"), 1, sheet.height());
    width->setValue(grid.width());
    height->setValue(grid.height());
    for (QSpinBox *field : {width, height})
        QObject::connect(field, &QSpinBox::valueChanged, view,
                         [=] { view->setGrid({width->value(), height->value()}); });
    row->addStretch();
    return row;
}

QLayout *frameFields(SheetView *view, QSize sheet)
{
    auto *row = new QHBoxLayout;
    const std::array fields{addPixelField(*row, Tr::tr("Left"), 0, sheet.width() - 1),
                            addPixelField(*row, Tr::tr("Top"), 0, sheet.height() - 1),
                            addPixelField(*row, Tr::tr("Width"), 1, sheet.width()),
                            addPixelField(*row, Tr::tr("Height"), 1, sheet.height())};
    const auto mirror = [=] {
        const QRect frame = view->frame();
        for (size_t index = 0; const int number : {frame.x(), frame.y(), frame.width(), frame.height()}) {
            const QSignalBlocker quiet(fields[index]);
            fields[index++]->setValue(number);
        }
    };
    mirror();
    QObject::connect(view, &SheetView::frameChanged, view, mirror);
    for (QSpinBox *field : fields)
        QObject::connect(field, &QSpinBox::valueChanged, view, [=] {
            view->setFrame({fields[0]->value(), fields[1]->value(), fields[2]->value(), fields[3]->value()});
        });
    row->addStretch();
    return row;
}

} // namespace

SheetView::SheetView(QImage sheet, QSize grid, const QRect &frame)
    : m_sheet(std::move(sheet)), m_grid(grid), m_zoom(zoomForSheet(m_sheet.size()))
{
    setFixedSize(m_sheet.size() * m_zoom);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setAccessibleName(Tr::tr("Sprite sheet"));
    setFrame(frame.intersects(m_sheet.rect()) ? frame : boxAt({}));
    m_anchor = m_cursor = m_frame.topLeft();
}

void SheetView::setFrame(const QRect &frame)
{
    m_frame = frame & m_sheet.rect();
    update();
    emit frameChanged();
}

void SheetView::setGrid(QSize grid)
{
    m_grid = grid;
    pick(m_frame.topLeft(), false);
}

QRect SheetView::boxAt(QPoint inSheet) const
{
    return {inSheet - QPoint(inSheet.x() % m_grid.width(), inSheet.y() % m_grid.height()), m_grid};
}

void SheetView::pick(QPoint inSheet, bool extend)
{
    m_cursor = {std::clamp(inSheet.x(), 0, m_sheet.width() - 1), std::clamp(inSheet.y(), 0, m_sheet.height() - 1)};
    if (!extend)
        m_anchor = m_cursor;
    setFrame(boxAt(m_anchor) | boxAt(m_cursor));
}

void SheetView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QTransform toScreen = QTransform::fromScale(m_zoom, m_zoom);
    const QRect exposed = toScreen.inverted().mapRect(QRectF(event->rect())).toAlignedRect() & m_sheet.rect();
    painter.setTransform(toScreen);
    drawCheckerboard(painter, {toScreen, m_zoom, 1, exposed, false, palette()}, m_sheet.rect());
    painter.drawImage(exposed, m_sheet, exposed);
    if (std::min(m_grid.width(), m_grid.height()) * m_zoom >= 6) {
        painter.setPen(QPen(QColor(128, 128, 128, 150), 0));
        const QPoint first = boxAt(exposed.topLeft()).topLeft();
        for (int x = first.x(); x <= exposed.right(); x += m_grid.width())
            painter.drawLine(x, exposed.top(), x, exposed.bottom() + 1);
        for (int y = first.y(); y <= exposed.bottom(); y += m_grid.height())
            painter.drawLine(exposed.left(), y, exposed.right() + 1, y);
    }
    painter.resetTransform();
    painter.setPen(
        QPen(palette().color(QPalette::Active, QPalette::Highlight), 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(toScreen.mapRect(QRectF(m_frame)).adjusted(1, 1, -2, -2));
}

void SheetView::mousePressEvent(QMouseEvent *event)
{
    const QPointF at = event->position() / m_zoom;
    pick({qFloor(at.x()), qFloor(at.y())},
         event->type() == QEvent::MouseMove || event->modifiers().testFlag(Qt::ShiftModifier));
}

void SheetView::mouseMoveEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void SheetView::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    emit accepted();
}

void SheetView::keyPressEvent(QKeyEvent *event)
{
    const auto towards = [event](int less, int more) { return int{event->key() == more} - int{event->key() == less}; };
    const QPoint move(towards(Qt::Key_Left, Qt::Key_Right) * m_grid.width(),
                      towards(Qt::Key_Up, Qt::Key_Down) * m_grid.height());
    if (move.isNull())
        QWidget::keyPressEvent(event);
    else
        pick(m_cursor + move, event->modifiers().testFlag(Qt::ShiftModifier));
}

std::optional<QRect> askFrame(QWidget *parent, const QImage &sheet, QSize grid, const QRect &frame)
{
    QDialog dialog(parent);
    grid = grid.boundedTo(sheet.size());
    auto *view = new SheetView(sheet, grid, frame);
    auto *scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(view);
    scroller->setAlignment(Qt::AlignCenter);
    scroller->setMinimumSize(view->size().boundedTo(sheetRoom) + QSize(8, 8));
    QObject::connect(view, &SheetView::accepted, &dialog, &QDialog::accept);
    QObject::connect(view, &SheetView::frameChanged, scroller, [=] {
        const QPoint corner = view->toWidget(view->frame().topLeft()).toPoint();
        if (!view->underMouse())
            scroller->ensureVisible(corner.x(), corner.y());
    });

    auto *fields = new QFormLayout;
    fields->addRow(Tr::tr("Grid size"), gridFields(view, sheet.size(), grid));
    fields->addRow(Tr::tr("Left, top, width, height"), frameFields(view, sheet.size()));
    auto *content = new QVBoxLayout;
    content->addWidget(hintLabel(Tr::tr("Click a sprite, or drag across several boxes.")));
    content->addWidget(scroller, 1);
    content->addLayout(fields);
    QMetaObject::invokeMethod(view, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    if (!runDialog(dialog, Tr::tr("Pick a Frame"), content, Tr::tr("Use Frame")))
        return std::nullopt;
    return view->frame();
}

} // namespace tw
