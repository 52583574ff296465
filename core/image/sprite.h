#pragma once

#include <QImage>
#include <QRect>

#include <memory>
#include <span>
#include <vector>

namespace tw {

/// A picture that keeps only its visible pixels, as runs. Typical art is four fifths empty and almost never
/// half-transparent, so this takes a fifth of the memory and most of it is drawn by copying.
class Sprite {
public:
    struct Run {
        int x = 0;
        int length = 0;
        quint32 firstPixel = 0;
        bool opaque = false; ///< Else every pixel is partly transparent.
    };

    explicit Sprite(const QImage &picture);

    /// Of the whole picture, empty margins included.
    [[nodiscard]] QSize size() const { return m_size; }
    /// The smallest rectangle that holds every visible pixel.
    [[nodiscard]] QRect bounds() const { return m_bounds; }

    /// Left to right; none for a row outside the picture.
    [[nodiscard]] std::span<const Run> runs(int y) const
    {
        if (y < 0 || y >= m_size.height())
            return {};
        return {m_runs.data() + m_rowStarts[y], m_runs.data() + m_rowStarts[y + 1]};
    }
    /// Straight, not premultiplied.
    [[nodiscard]] const QRgb *pixels(const Run &run) const { return m_pixels.data() + run.firstPixel; }

    [[nodiscard]] int alphaAt(QPoint point) const;
    /// As Format_ARGB32.
    [[nodiscard]] QImage toImage() const;
    [[nodiscard]] qint64 byteCount() const;

private:
    void addRow(int y, const QRgb *row);

    QSize m_size;
    QRect m_bounds;
    std::vector<quint32> m_rowStarts;
    std::vector<Run> m_runs;
    std::vector<QRgb> m_pixels;
};

using SpritePtr = std::shared_ptr<const Sprite>;

} // namespace tw
