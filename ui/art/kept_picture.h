#pragma once

#include <QImage>
#include <QRegion>

namespace tw {

/// What a canvas last drew of a large, scaled picture, so that a pan draws only what comes into view and a zoom has
/// something to show at once. Positions are pixels of that picture at the current scale.
class KeptPicture {
public:
    /// Makes room for this area, keeping what it can. What was drawn at another scale is stretched, and so rough.
    void cover(const QRect &area, double scale);
    void put(const QImage &part, QPoint topLeft, bool isExact);

    /// What it holds may still be shown, until there is time to draw it again.
    void makeRough() { m_exact = {}; }
    void clear() { m_exact = m_held = {}; }

    [[nodiscard]] QRegion missingIn(const QRect &area) const { return QRegion(area) - m_held; }
    [[nodiscard]] QRegion roughIn(const QRect &area) const { return (m_held & area) - m_exact; }

    /// Premultiplied.
    [[nodiscard]] const QImage &picture() const { return m_picture; }
    [[nodiscard]] double scale() const { return m_scale; }
    [[nodiscard]] QPoint origin() const { return m_area.topLeft(); }

private:
    QImage m_picture;
    QRect m_area;
    double m_scale = 0;
    QRegion m_held;
    QRegion m_exact;
};

} // namespace tw
