#pragma once

#include "core/base/result.h"
#include "core/board/markers/marker.h"

#include <QImage>

#include <vector>

namespace tw {

/// The pixels of a point map that are its track: those of the track's colour, and their soft edges.
class DrawnTrack {
public:
    /// `picture` is Format_ARGB32. Colours up to `slack` apart count as one.
    DrawnTrack(QImage picture, QRgb track, QRgb background, int slack);

    [[nodiscard]] bool has(int x, int y) const { return m_pixels[indexOf({x, y})]; }
    [[nodiscard]] QImage pictureWithoutIt() const;

    /// Fills in the scan's `track`: each connected stretch links all the markers that it touches.
    Status linkMarkers(Scan &scan, const QString &file) const;

private:
    [[nodiscard]] size_t indexOf(QPoint pixel) const
    {
        return static_cast<size_t>(pixel.y()) * m_picture.width() + pixel.x();
    }
    [[nodiscard]] QRgb colorAt(QPoint pixel) const;
    [[nodiscard]] bool isBackground(QRgb color) const;
    [[nodiscard]] bool isBlend(QRgb color) const;
    [[nodiscard]] bool isInSolidPatch(QPoint pixel) const;
    /// The pixels beside a stretch that are neither track nor background. It takes the stretch out of `unseen`.
    [[nodiscard]] std::vector<QPoint> shoreOfStretch(QPoint start, std::vector<bool> &unseen) const;

    QImage m_picture;
    QRgb m_track;
    QRgb m_background;
    int m_slack;
    std::vector<bool> m_pixels;
};

} // namespace tw
