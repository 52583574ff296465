#include "ui/level/panels/minimap.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/level/view/stack_painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {

Minimap::Minimap(LevelDocument &document, CanvasView &canvas) : m_document(document), m_canvas(canvas)
{
    setObjectName("minimap");
    setCursor(Qt::PointingHandCursor);
    // Redrawn a few times a second at most, so that it adds nothing to the cost of a stroke.
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_picture = {};
        update();
    });
    connect(&document, &Document::changed, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&canvas, &CanvasView::viewChanged, this, qOverload<>(&QWidget::update));
}

QRect Minimap::pictureArea() const
{
    return rect().adjusted(6, 6, -6, -fontMetrics().height() - 6);
}

QTransform Minimap::toWidget() const
{
    const QSizeF level = m_document.grid().pictureRect().size();
    const QRectF area = pictureArea();
    const double zoom = std::max(1e-9, std::min(area.width() / level.width(), area.height() / level.height()));
    const QPoint corner = (area.center() - QPointF(level.width(), level.height()) * zoom / 2).toPoint();
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(zoom, zoom);
}

void Minimap::renderPicture()
{
    m_picture = QImage(size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(0);
    const QRectF bounds = m_document.grid().pictureRect();
    const View view{toWidget(), toWidget().m11(), devicePixelRatio(), bounds, false, palette()};
    QPainter painter(&m_picture);
    painter.setTransform(view.toScreen);
    drawCheckerboard(painter, view, bounds);
    for (const LevelLayer &layer : m_document.level().layers) {
        if (!layer.visible || layer.as<CellLayer>() == nullptr)
            continue;
        painter.save();
        painter.setOpacity(layer.opacity);
        paintLayerColors(painter, shiftView(painter, view, layer.offset), m_document, layer.id);
        painter.restore();
    }
}

void Minimap::paintEvent(QPaintEvent * /*event*/)
{
    if (m_picture.size() != size() * devicePixelRatio())
        renderPicture();
    QPainter painter(this);
    painter.drawImage(QPoint(), m_picture);
    const QRectF bounds = m_document.grid().pictureRect();
    if (!m_canvas.visibleArea().contains(bounds))
        drawOutline(painter, toWidget().mapRect(m_canvas.visibleArea() & bounds));
    const QSize cells = m_document.level().size();
    painter.setPen(mutedColor(palette()));
    painter.drawText(rect().adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                     Tr::tr("%1×%2 cells").arg(cells.width()).arg(cells.height()));
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        m_canvas.centerOn(toWidget().inverted().map(event->position()));
}

} // namespace tw
