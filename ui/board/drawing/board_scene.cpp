#include "ui/board/drawing/board_scene.h"

#include "core/base/tr.h"
#include "core/board/board_route.h"
#include "ui/board/drawing/link_painting.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace tw {
namespace {

constexpr QSize blankBoard(1280, 720);

QRect exposedWithMargin(const View &view, double margin)
{
    const double reach = margin / view.zoom + 1;
    return view.exposed.adjusted(-reach, -reach, reach, reach).toAlignedRect();
}

} // namespace

QRectF BoardScene::bounds() const
{
    const QSize size = m_document.solver().scan().size.expandedTo(m_pictures.backdrop().size());
    return QRect(QPoint(), size.isEmpty() ? m_document.result().size.expandedTo(blankBoard) : size);
}

void BoardScene::paint(QPainter &painter, const View &view)
{
    m_zoom = view.zoom;
    m_radius = std::clamp(0.4 * m_document.solver().index().usualSpacing() * view.zoom, 2.0, handleRadius);
    // Without a clip rectangle, Qt hands each thin line to its thread pool.
    painter.setClipRect(exposedWithMargin(view, 2));
    paintCachedPictures(painter, view);
    if (view.showGrid)
        paintGrid(painter, view);
    painter.save();
    painter.resetTransform();
    if (m_document.result().regions)
        paintRegions(painter, view, m_document);
    else
        paintRoute(painter, view);
    paintLinks(painter, view, m_document.result(), m_radius);
    painter.restore();
    if (showArt)
        paintArt(painter, view);
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    paintHandles(painter, view);
    if (token)
        drawToken(painter, view.toScreen.map(*token));
}

void BoardScene::paintCachedPictures(QPainter &painter, const View &view)
{
    const QRect onScreen = view.toScreen.mapRect(view.exposed & bounds()).toAlignedRect();
    if (onScreen.isEmpty())
        return;
    const PicturesKey key{view.toScreen,
                          view.exposed & bounds(),
                          view.pixelRatio,
                          view.palette.cacheKey(),
                          m_pictures.backdrop().cacheKey(),
                          m_pictures.pointMap().cacheKey(),
                          mapOpacity};
    if (std::exchange(m_cachedKey, key) != key) {
        m_cachedPictures = QImage(onScreen.size() * view.pixelRatio, QImage::Format_ARGB32_Premultiplied);
        m_cachedPictures.setDevicePixelRatio(view.pixelRatio);
        m_cachedPictures.fill(Qt::transparent);
        View shifted = view;
        shifted.toScreen *= QTransform::fromTranslate(-onScreen.x(), -onScreen.y());
        QPainter offscreen(&m_cachedPictures);
        offscreen.setTransform(shifted.toScreen);
        paintPictures(offscreen, shifted);
    }
    painter.save();
    painter.resetTransform();
    painter.drawImage(onScreen.topLeft(), m_cachedPictures);
    painter.restore();
}

void BoardScene::paintPictures(QPainter &painter, const View &view) const
{
    const auto draw = [&](const QImage &picture) {
        const QRect part = exposedWithMargin(view, 2) & picture.rect();
        if (!part.isEmpty())
            painter.drawImage(part, picture, part);
    };
    drawCheckerboard(painter, view, bounds());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.zoom < 3);
    draw(m_pictures.backdrop());
    painter.setOpacity(m_pictures.backdrop().isNull() ? 1 : mapOpacity / 100.0);
    if (painter.opacity() > 0)
        draw(m_pictures.pointMap());
    painter.setOpacity(1);
}

void BoardScene::paintGrid(QPainter &painter, const View &view) const
{
    int step = 1;
    for (int turn = 0; step * view.zoom < 12; ++turn)
        step *= turn % 2 == 0 ? 5 : 2;
    const QRect area = (exposedWithMargin(view, 1) & bounds().toRect()).adjusted(0, 0, 1, 1);
    painter.setPen(QPen(QColor(128, 128, 128, 110), 0));
    for (int x = (area.left() + step - 1) / step * step; x <= area.right(); x += step)
        painter.drawLine(x, area.top(), x, area.bottom());
    for (int y = (area.top() + step - 1) / step * step; y <= area.bottom(); y += step)
        painter.drawLine(area.left(), y, area.right(), y);
}

void BoardScene::paintRoute(QPainter &painter, const View &view) const
{
    const BoardResult &result = m_document.result();
    const Route &path = result.path;
    const QRect visible = exposedWithMargin(view, 8);
    std::vector<Hop> hops;
    // On a drawn track the route jumps from one arm of a fork to the next, which nobody walks.
    const bool isDrawn = m_document.board().options.scan.lines && !listsRoute(m_document.board().options);
    for (size_t index = 0; isDrawn && index < result.links.size(); ++index) {
        const PlacedLink &link = result.links[index];
        const int lead = m_document.solver().stopOf(link.to) - m_document.solver().stopOf(link.from);
        const bool wraps = result.closed && std::abs(lead) + 1 == std::ssize(path);
        const auto [from, to] = (lead > 0) != wraps ? std::pair(link.from, link.to) : std::pair(link.to, link.from);
        if (link.isDrawn && visible.intersects(result.squares[from].box | result.squares[to].box))
            hops.push_back({view.toScreen.map(QLineF(middleOf(from), middleOf(to)))});
    }
    for (size_t stop = 0; stop + (result.closed && path.size() > 2 ? 0 : 1) < path.size(); ++stop) {
        const int from = path[stop];
        const int to = path[stop + 1 < path.size() ? stop + 1 : 0];
        const bool pinned = result.squares[from].next == to || result.squares[to].next == from;
        if ((pinned || !isDrawn) && visible.intersects(result.squares[from].box | result.squares[to].box))
            hops.push_back({view.toScreen.map(QLineF(middleOf(from), middleOf(to))), pinned});
    }
    drawHops(painter, hops, m_radius);
}

void BoardScene::paintArt(QPainter &painter, const View &view) const
{
    const QRect visible = exposedWithMargin(view, 1);
    for (const SquareArt &placed : m_pictures.art()) {
        if (placed.box.intersects(visible) && placed.box.width() * view.zoom >= 4)
            painter.drawImage(placed.box, m_pictures.piece(placed.piece));
    }
}

/// On the corner of art that is large enough to be worth seeing, else on the marker.
QPointF BoardScene::handlePlace(int square) const
{
    const QRectF art = showArt ? m_pictures.artBoxOf(square) : QRect();
    if (std::min(art.width(), art.height()) * m_zoom < 2 * m_radius)
        return middleOf(square);
    return art.topLeft() + (art.center() - art.topLeft()) / 8;
}

void BoardScene::paintHandles(QPainter &painter, const View &view) const
{
    const BoardResult &result = m_document.result();
    const QSize art = showArt ? m_document.art().art()->largestPiece : QSize(0, 0);
    const QRect visible = exposedWithMargin(view, 2 * handleRadius + std::max(art.width(), art.height()) * view.zoom);
    std::vector<int> squares = m_document.solver().index().inside(visible);
    const auto isEnd = [&](int square) {
        const int stop = m_document.solver().stopOf(square);
        return !result.regions && (stop == 0 || (result.end >= 0 && stop + 1 == std::ssize(result.path)));
    };
    const auto prominent = [&](int square) { return m_document.isSelected(square) || isEnd(square); };
    std::ranges::stable_partition(squares, std::not_fn(prominent));
    const bool fewSelected = m_document.selection().size() <= 20;
    for (const int index : squares) {
        const Square &square = result.squares[index];
        // The marker's own outline shows once it is larger than its handle.
        if (const QRectF box = view.toScreen.mapRect(QRectF(square.box));
            std::min(box.width(), box.height()) > 2 * handleRadius + 8 && m_radius == handleRadius &&
            (!showArt || m_pictures.artBoxOf(index).isNull()))
            drawOutline(painter, box);
        drawHandle(painter,
                   {view.toScreen.map(handlePlace(index)), fewSelected && prominent(index) ? handleRadius : m_radius,
                    result.typeOf(square).color, result.regions ? square.id : m_document.solver().stopOf(index) + 1,
                    m_document.isSelected(index), isEnd(index)});
    }
}

std::vector<int> BoardScene::squaresAt(QPointF position) const
{
    const double reach = (std::max(m_radius, 5.0) + 2) / m_zoom;
    const auto distance = [&](int square) {
        return std::min(QLineF(position, handlePlace(square)).length(), QLineF(position, middleOf(square)).length());
    };
    std::vector<int> squares = m_document.solver().index().nearest(position.toPoint(), 16);
    std::erase_if(squares, [&](int square) {
        return distance(square) > reach && !QRectF(m_document.result().squares[square].box).contains(position) &&
               !(showArt && QRectF(m_pictures.artBoxOf(square)).contains(position));
    });
    std::ranges::stable_sort(squares, {}, distance);
    return squares;
}

int BoardScene::squareAt(QPointF position) const
{
    const std::vector<int> squares = squaresAt(position);
    return squares.empty() ? regionAt(m_document.result(), position) : squares.front();
}

QString BoardScene::describe(QPointF position) const
{
    QString place = QString("%1, %2").arg(qFloor(position.x())).arg(qFloor(position.y()));
    const int square = squareAt(position);
    if (square < 0)
        return place;
    const Square &found = m_document.result().squares[square];
    const QString type = m_document.result().labelOf(found);
    if (m_document.result().regions)
        return place + "   " + Tr::tr("Region %1: %2").arg(QString::number(found.id), type);
    const int stop = m_document.solver().stopOf(square);
    return place + "   " +
           (stop < 0 ? Tr::tr("%1, off the path").arg(type)
                     : Tr::tr("Square %1: %2").arg(QString::number(stop + 1), type));
}

} // namespace tw
