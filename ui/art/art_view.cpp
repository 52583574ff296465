#include "ui/art/art_view.h"

#include "core/art/blit.h"
#include "ui/document/jobs.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QtMath>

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
/// About 4 ms of drawing.
constexpr double refinedCellsPerFrame = 8'000;
constexpr qint64 shortestFrameMilliseconds = 16;

} // namespace

ArtView::ArtView(Jobs &jobs) : m_jobs(jobs)
{
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    connect(&m_nextFrame, &QTimer::timeout, this, [this] {
        m_time = m_clock.elapsed();
        m_kept.clear();
        emit wantsRepaint(std::exchange(m_moving, {}));
    });
}

void ArtView::setPlaying(bool playing)
{
    m_time = 0;
    m_kept.clear();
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
    setSubject(level, options);
    m_zoomed->beginFrame(step);
    options.scale = scale;
    options.time = m_time;
    // A step of zoom answers at once with the stretched picture, which the next frames sharpen.
    const bool zooms = m_kept.scale() != scale;
    m_kept.cover(area, scale);
    complete(area, options, zooms ? 0 : refinedCellsPerFrame);

    painter.save();
    painter.setClipRect(shown, Qt::IntersectClip);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1 || grid.cell.width() >= smallestSmoothCell);
    painter.scale(1 / scale, 1 / scale);
    painter.drawImage(area.topLeft(), m_kept.picture(), area.translated(-m_kept.origin()));
    painter.restore();
    if (!m_zoomed->isComplete() || !m_kept.roughIn(area).isEmpty()) {
        m_unfinished |= shown;
        continueInBackground();
    }
    return true;
}

bool ArtView::paintLayer(QPainter &painter, const View &view, const ResolvedLevel &level, const QString &layer,
                         DrawOptions options)
{
    const QScopedValueRollback kept(m_kept, KeptPicture());
    const QScopedValueRollback subject(m_subject, Subject());
    options.layers = QStringList{layer};
    return paint(painter, view, level, options);
}

void ArtView::setSubject(const ResolvedLevel &level, const DrawOptions &options)
{
    std::vector<QPoint> offsets;
    for (const ResolvedLayer &layer : level.layers())
        offsets.push_back(options.offsetOf(*layer.layer));
    if (m_subject.level && &m_subject.level->source() == &level.source() && m_subject.undimmed == options.undimmed &&
        m_subject.offsets == offsets)
        return;
    if (!m_zoomed || m_zoomed->grid() != level.grid().style)
        m_zoomed.emplace(level.art().cache, level.grid().style);
    m_kept.clear();
    m_subject = {level, options.undimmed, std::move(offsets)};
}

void ArtView::draw(const QRect &part, DrawOptions options)
{
    options.mostPixels = mostOverdraw * std::max(qint64{part.width()} * part.height(), qint64{1} << 18);
    QImage picture = clearPicture(part.size());
    bool isExact = true;
    follow(drawLevel(picture, part.topLeft(), *m_subject.level, options, [&](const ArtPiece &piece, QSize, int turn) {
        const bool isAtHand = m_zoomed->isAtHand(piece, turn);
        isExact = isExact && isAtHand;
        return isAtHand ? m_zoomed->sprite(piece, turn) : nullptr;
    }));
    if (isExact || !m_kept.missingIn(part).isEmpty())
        m_kept.put(picture, part.topLeft(), isExact);
}

void ArtView::complete(const QRect &area, const DrawOptions &options, double mostCells)
{
    const QSizeF cell = QSizeF(m_subject.level->grid().cell) * options.scale;
    const auto layers =
        static_cast<double>(std::ranges::count_if(m_subject.level->layers(), &ResolvedLayer::hasPieces));
    double pixelsLeft = mostCells / layers * cell.width() * cell.height();
    const QRegion rough = m_kept.roughIn(area);
    for (const QRect &part : m_kept.missingIn(area)) {
        draw(part, options);
        pixelsLeft -= 1.0 * part.width() * part.height();
    }
    for (QRect part : rough) {
        if (pixelsLeft <= 0)
            break;
        part.setHeight(qCeil(std::min<double>(part.height(), pixelsLeft / part.width())));
        draw(part, options);
        pixelsLeft -= 1.0 * part.width() * part.height();
    }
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

/// Makes the art that frames have missed, if any, and then asks for the next frame.
void ArtView::continueInBackground()
{
    if (m_ordering)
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
            if (!order.items.empty())
                m_kept.makeRough();
            if (!m_zoomed->isComplete())
                continueInBackground();
            emit wantsRepaint(std::exchange(m_unfinished, {}));
        });
}

} // namespace tw
