#include "ui/art/art_view.h"

#include "core/art/blit.h"
#include "ui/document/jobs.h"

#include <QPainter>

#include <algorithm>

namespace tw {
namespace {

constexpr double smallestArtCell = 2; // in device pixels
constexpr double largestArtCell = 4096;
/// Smaller art is taken for pixel art, which must stay sharp when enlarged.
constexpr int smallestSmoothCell = 65;

/// How many pixels of art a frame may draw for each of its own. A whole sheet given to every small cell by mistake
/// would otherwise freeze the window.
constexpr qint64 mostOverdraw = 256;
constexpr qint64 shortestFrameMilliseconds = 16;

} // namespace

ArtView::ArtView(Jobs &jobs) : m_jobs(jobs)
{
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    connect(&m_nextFrame, &QTimer::timeout, this, [this] {
        m_time = m_clock.elapsed();
        emit wantsRepaint(std::exchange(m_moving, {}));
    });
}

void ArtView::setPlaying(bool playing)
{
    m_time = 0;
    m_nextFrame.stop();
    if (playing)
        m_clock.start();
    else
        m_clock.invalidate();
    emit wantsRepaint(std::exchange(m_moving, {}));
}

bool ArtView::paint(QPainter &painter, const View &view, const ResolvedLevel &level, DrawOptions options)
{
    const Grid &grid = level.grid();
    const double zoom = view.zoom * view.pixelRatio;
    const int step = zoomStepFor(zoom);
    const double scale = scaleOfZoomStep(step);
    const auto [shorter, longer] = std::minmax({grid.cell.width(), grid.cell.height()});
    if (shorter * zoom < smallestArtCell || longer * scale > largestArtCell || scale > 2 * zoom)
        return false;
    const QRectF shown = view.exposed & grid.pictureRect();
    if (shown.isEmpty())
        return true;

    // The margin gives smooth scaling the same neighbours in a partial repaint as in a whole one.
    const QRect area = QTransform::fromScale(scale, scale).mapRect(shown).toAlignedRect().adjusted(-2, -2, 2, 2);
    if (std::exchange(m_style, grid.style) != grid.style || !m_zoomed)
        m_zoomed.emplace(level.art().cache, grid.style);
    m_zoomed->beginFrame(step);
    options.scale = scale;
    options.time = m_time;
    options.mostPixels = mostOverdraw * std::max(qint64{area.width()} * area.height(), qint64{1} << 18);
    QImage picture = clearPicture(area.size());
    follow(drawLevel(picture, area.topLeft(), level, options,
                     [this](const ArtPiece &piece, QSize, int turn) { return m_zoomed->sprite(piece, turn); }));
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);

    painter.save();
    painter.setClipRect(shown, Qt::IntersectClip);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1 || grid.cell.width() >= smallestSmoothCell);
    painter.scale(1 / scale, 1 / scale);
    painter.drawImage(area.topLeft(), picture);
    painter.restore();
    if (!m_zoomed->isComplete())
        m_unfinished |= shown;
    orderMissingArt();
    return true;
}

void ArtView::follow(const DrawnMotion &motion)
{
    m_moving |= motion.area;
    if (motion.area.isEmpty() || !m_clock.isValid())
        return;
    const auto wait =
        static_cast<int>(std::max(shortestFrameMilliseconds, m_time + motion.untilNext - m_clock.elapsed()));
    if (!m_nextFrame.isActive() || wait < m_nextFrame.remainingTime())
        m_nextFrame.start(wait);
}

void ArtView::orderMissingArt()
{
    if (m_ordering || m_zoomed->isComplete())
        return;
    m_ordering = true;
    m_jobs.start(
        this, {},
        [order = m_zoomed->nextOrder()](Progress &progress) mutable {
            order.fill(progress);
            return order;
        },
        [this](const ArtOrder &order) {
            m_ordering = false;
            m_zoomed->deliver(order);
            orderMissingArt();
            emit wantsRepaint(std::exchange(m_unfinished, {}));
        });
}

} // namespace tw
