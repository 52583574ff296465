#include "ui/art/kept_picture.h"

#include <QPainter>

#include <utility>

namespace tw {

void KeptPicture::cover(const QRect &area, double scale)
{
    if (scale == m_scale && m_area.contains(area))
        return;
    const double factor = scale / std::exchange(m_scale, scale);
    QImage moved(area.size(), QImage::Format_ARGB32_Premultiplied);
    moved.fill(0);
    if (!m_held.isEmpty()) {
        const QTransform stretch = QTransform::fromScale(factor, factor);
        QPainter painter(&moved);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.translate(-area.topLeft());
        painter.setTransform(stretch, true);
        painter.drawImage(m_area.topLeft(), m_picture);
        m_held = stretch.map(m_held) & area;
    }
    m_exact = factor == 1 ? m_exact & area : QRegion();
    m_picture = moved;
    m_area = area;
}

void KeptPicture::put(const QImage &part, QPoint topLeft, bool isExact)
{
    QPainter painter(&m_picture);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(topLeft - m_area.topLeft(), part);
    m_held += QRect(topLeft, part.size());
    if (isExact)
        m_exact += QRect(topLeft, part.size());
}

} // namespace tw
