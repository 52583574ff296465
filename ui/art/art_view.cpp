#include "ui/art/art_view.h"

#include "core/art/blit.h"
#include "core/art/level_picture.h"
#include "ui/document/jobs.h"

#include <QPainter>

namespace tw {
namespace {

constexpr double smallestArtCell = 2; // in device pixels
constexpr double largestArtCell = 4096;
/// Smaller art is taken for pixel art, which must stay sharp when enlarged.
constexpr int smallestSmoothCell = 65;

/// How many pixels of art a frame may draw for each of its own. A whole sheet given to every small cell by mistake
/// would otherwise freeze the window.
constexpr qint64 mostOverdraw = 256;

} // namespace

void ArtView::setSource(const std::shared_ptr<const Matcher> &matcher, const ImageInfo &image, const LegendArtPtr &art)
{
    const bool sameArt = m_level && m_level->art() == art && m_matcher->legend().grid == matcher->legend().grid;
    if (sameArt && m_matcher == matcher && m_image == image)
        return;
    if (!sameArt)
        m_zoomed.emplace(art, matcher->legend().grid);
    m_matcher = matcher;
    m_image = image;
    m_level.emplace(matcher, image, art);
}

bool ArtView::paint(QPainter &painter, const View &view, const Raster &cells)
{
    const Grid grid = m_level->grid(cells.size());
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
    const QImage picture = draw(area, step, cells);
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

QImage ArtView::draw(const QRect &area, int step, const Raster &cells)
{
    const auto pixelsOf = [](QSize size) { return qint64{size.width()} * size.height(); };
    qint64 allowance = mostOverdraw * std::max<qint64>(pixelsOf(area.size()), 1 << 18);
    QImage picture = clearPicture(area.size());
    m_zoomed->beginFrame(step);
    drawLevel(picture, area.topLeft(), scaleOfZoomStep(step), *m_level, cells, [&](int piece) -> const Sprite * {
        const Sprite *sprite = allowance > 0 ? m_zoomed->sprite(piece) : nullptr;
        allowance -= sprite ? pixelsOf(sprite->bounds().size().boundedTo(area.size())) : 0;
        return sprite;
    });
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    return picture;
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

QRectF ArtView::reachOf(const QRect &changed, QSize levelSize) const
{
    return m_level->reachOf(changed, levelSize);
}

QString ArtView::tileFileAt(const Raster &cells, QPoint cell)
{
    QString found;
    for (const ArtPass pass : {ArtPass::Ground, ArtPass::Objects}) {
        m_level->forEach(cells, QRect(cell, cell) & cells.rect(), pass, [&](const Placement &placed) {
            if (placed.piece >= 0 && m_level->art()->pieces[placed.piece].file.library)
                found = m_level->art()->pieces[placed.piece].file.path;
        });
    }
    return found;
}

} // namespace tw
