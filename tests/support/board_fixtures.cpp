#include "tests/support/board_fixtures.h"

#include "core/image/image_writer.h"

#include <QBuffer>

namespace tw::test {

QImage pointMapOf(QSize size, const std::vector<Dot> &dots, QRgb background)
{
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(background);
    for (const Dot &dot : dots) {
        for (int y = 0; y < dot.side; ++y)
            std::fill_n(reinterpret_cast<QRgb *>(picture.scanLine(dot.at.y() + y)) + dot.at.x(), dot.side, dot.color);
    }
    return picture;
}

QByteArray pointMapPng(QSize size, const std::vector<Dot> &dots, QRgb background)
{
    return encodePng(pointMapOf(size, dots, background));
}

QByteArray jpegOf(const QImage &picture, int quality)
{
    QBuffer buffer;
    picture.save(&buffer, "jpeg", quality);
    return buffer.data();
}

std::vector<Dot> dotsAt(const Places &places, int side)
{
    std::vector<Dot> dots;
    for (const QPoint place : places)
        dots.push_back({place, redMarker, side});
    return dots;
}

Places ringOf(int side, int step)
{
    Places places;
    QPoint at(20, 20);
    for (const QPoint direction : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
        for (int i = 1; i < side; ++i, at += direction * step)
            places.push_back(at);
    }
    return places;
}

Places snakeOf(int side, int step)
{
    Places places;
    for (int row = 0; row < side; ++row) {
        for (int i = 0; i < side; ++i)
            places.emplace_back(20 + step * (row % 2 == 0 ? i : side - 1 - i), 20 + step * (side - 1 - row));
    }
    return places;
}

Places walkOf(const BoardResult &result)
{
    return result.positionsOf(result.path);
}

} // namespace tw::test
