#pragma once

#include "core/board/board_conversion.h"

#include <QImage>

namespace tw::test {

constexpr QRgb redMarker = 0xFFE01010;
constexpr QRgb greenMarker = 0xFF10A020;
constexpr QRgb blueMarker = 0xFF1030E0;

struct Dot {
    QPoint at; ///< The top-left corner.
    QRgb color = redMarker;
    int side = 1;
};

using Places = std::vector<QPoint>;

QImage pointMapOf(QSize size, const std::vector<Dot> &dots, QRgb background = 0xFFFFFFFF);
QByteArray pointMapPng(QSize size, const std::vector<Dot> &dots, QRgb background = 0xFFFFFFFF);
QByteArray jpegOf(const QImage &picture, int quality = 75);
std::vector<Dot> dotsAt(const Places &places, int side = 1);

/// The rim of a grid of `side` by `side`, clockwise from its top-left corner at (20, 20).
Places ringOf(int side, int step = 40);
/// A whole such grid, walked as on a snakes-and-ladders board from its bottom-left corner.
Places snakeOf(int side, int step = 40);

/// The positions along the path.
Places walkOf(const BoardResult &result);

} // namespace tw::test
