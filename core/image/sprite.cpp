#include "core/image/sprite.h"

#include <algorithm>

namespace tw {

Sprite::Sprite(const QImage &picture) : m_size(picture.size())
{
    const QImage straight = picture.convertToFormat(QImage::Format_ARGB32);
    m_rowStarts.push_back(0);
    for (int y = 0; y < m_size.height(); ++y) {
        addRow(y, reinterpret_cast<const QRgb *>(straight.constScanLine(y)));
        m_rowStarts.push_back(static_cast<quint32>(m_runs.size()));
    }
    m_runs.shrink_to_fit();
    m_pixels.shrink_to_fit();
}

void Sprite::addRow(int y, const QRgb *row)
{
    const QRgb *const end = row + m_size.width();
    const auto isVisible = [](QRgb pixel) { return qAlpha(pixel) != 0; };
    for (const QRgb *start = std::find_if(row, end, isVisible); start != end;) {
        const bool opaque = qAlpha(*start) == 255;
        const QRgb *stop =
            std::find_if(start, end, [&](QRgb pixel) { return !isVisible(pixel) || (qAlpha(pixel) == 255) != opaque; });
        const Run run{static_cast<int>(start - row), static_cast<int>(stop - start),
                      static_cast<quint32>(m_pixels.size()), opaque};
        m_runs.push_back(run);
        m_pixels.insert(m_pixels.end(), start, stop);
        m_bounds |= QRect(run.x, y, run.length, 1);
        start = std::find_if(stop, end, isVisible);
    }
}

int Sprite::alphaAt(QPoint point) const
{
    for (const Run &run : runs(point.y())) {
        if (point.x() >= run.x && point.x() < run.x + run.length)
            return qAlpha(pixels(run)[point.x() - run.x]);
    }
    return 0;
}

QImage Sprite::toImage() const
{
    QImage image(m_size, QImage::Format_ARGB32);
    image.fill(0);
    for (int y = 0; y < image.height(); ++y) {
        for (const Run &run : runs(y))
            std::copy_n(pixels(run), run.length, reinterpret_cast<QRgb *>(image.scanLine(y)) + run.x);
    }
    return image;
}

qint64 Sprite::byteCount() const
{
    const size_t total = sizeof(Sprite) + m_rowStarts.size() * sizeof(quint32) + m_runs.size() * sizeof(Run) +
                         m_pixels.size() * sizeof(QRgb);
    return static_cast<qint64>(total);
}

} // namespace tw
