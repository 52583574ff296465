#pragma once

#include <QRectF>
#include <QTransform>

namespace tw {

/// Where the document lies on screen, and how large.
class Camera {
public:
    [[nodiscard]] double zoom() const { return m_zoom; }
    /// The screen position of the document's (0, 0), on a whole pixel so that cells stay sharp.
    [[nodiscard]] QPoint origin() const { return m_origin.toPoint(); }
    [[nodiscard]] QTransform toScreen() const;
    [[nodiscard]] QPointF toDocument(QPointF screen) const { return (screen - origin()) / m_zoom; }

    void pan(QPointF by) { m_origin += by; }
    /// Keeps the document point at `anchor` in place.
    void zoomAbout(QPointF anchor, double zoom);
    void place(QPointF documentPoint, QPointF screenPoint) { m_origin = screenPoint - documentPoint * m_zoom; }
    void fit(const QRectF &bounds, QSize viewport);

    /// The next of the round zoom factors, up or down.
    [[nodiscard]] double steppedZoom(bool in) const;

private:
    double m_zoom = 1;
    QPointF m_origin;
};

} // namespace tw
