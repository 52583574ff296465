#include "ui/canvas/camera.h"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr double smallestZoom = 1.0 / 4096;
constexpr double largestZoom = 128;

} // namespace

QTransform Camera::toScreen() const
{
    return {m_zoom, 0, 0, m_zoom, static_cast<double>(origin().x()), static_cast<double>(origin().y())};
}

void Camera::zoomAbout(QPointF anchor, double zoom)
{
    const QPointF held = (anchor - m_origin) / m_zoom;
    m_zoom = std::clamp(zoom, smallestZoom, largestZoom);
    place(held, anchor);
}

void Camera::fit(const QRectF &bounds, QSize viewport)
{
    constexpr int margins = 32;
    if (bounds.isEmpty())
        return;
    const double zoom =
        std::min((viewport.width() - margins) / bounds.width(), (viewport.height() - margins) / bounds.height());
    // A whole factor makes every cell the same size.
    m_zoom = std::clamp(zoom >= 4 ? std::floor(zoom) : zoom, smallestZoom, largestZoom);
    place(bounds.center(), QPointF(viewport.width(), viewport.height()) / 2);
}

double Camera::steppedZoom(bool in) const
{
    // The steps are the powers of two and the points half-way between them: 1, 1.5, 2, 3, 4, 6...
    const double from = m_zoom * (in ? 1.01 : 0.99);
    const double power = std::exp2(std::floor(std::log2(from)));
    const bool upperHalf = from >= 1.5 * power;
    if (in)
        return power * (upperHalf ? 2 : 1.5);
    return power * (upperHalf ? 1.5 : 1);
}

} // namespace tw
