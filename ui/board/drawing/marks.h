#pragma once

#include <QColor>
#include <QLineF>
#include <QString>

#include <vector>

class QPainter;

namespace tw {

// What a board's canvas draws at a fixed size, in screen units, to stand out on any backdrop.

constexpr double handleRadius = 11;
constexpr QColor markInk(0x1B, 0x20, 0x2B);
constexpr QColor selectedInk(0x19, 0xC8, 0xFF);

struct Handle {
    QPointF center;
    double radius = handleRadius;
    QRgb color = 0;
    int number = 0; ///< 0 for a square off the path, which is a diamond.
    bool selected = false;
    bool isEnd = false; ///< Of the route: its first square, or a fixed last one.
};

/// An end has a second ring. A handle too small for its number is a dot.
void drawHandle(QPainter &painter, const Handle &handle);

struct Hop {
    QLineF line;
    bool pinned = false;
};

/// Pinned hops have a colour of their own. Arrows are left out where there is no room between handles of `radius`.
void drawHops(QPainter &painter, const std::vector<Hop> &hops, double radius);

struct LinkMark {
    QLineF line;
    QString kind;
    bool oneWay = false;
};

/// Dashed, to tell it from the route. Unless `detailed`, only a thin line.
void drawLinkMark(QPainter &painter, const LinkMark &link, double radius, bool detailed);

/// A playing piece that stands on `foot`.
void drawToken(QPainter &painter, QPointF foot);

} // namespace tw
