#include "ui/tile/tile_scene.h"

#include "ui/tile/missing_art.h"

#include <QPainter>

#include <algorithm>

namespace tw {
namespace {

constexpr float cutOffOpacity = 0.22F;
constexpr int footRadius = 3;

/// A picture of part of the document.
struct CanvasPatch {
    QImage picture;
    QRect area;
};

/// Takes every `step`th pixel, so that a huge canvas costs about as much as the screen that shows it.
QImage sampledPicture(const Composition &composition, const QRect &area, int step)
{
    QImage picture = allocatePicture(area.size() / step);
    for (int y = 0; y < picture.height(); ++y) {
        const QImage row = composite(composition, {area.left(), area.top() + y * step, area.width(), 1});
        for (int x = 0; x < picture.width(); ++x)
            reinterpret_cast<QRgb *>(picture.scanLine(y))[x] =
                reinterpret_cast<const QRgb *>(row.constBits())[x * step];
    }
    return picture;
}

/// Shrunk by whole steps on a fixed lattice, so that patches drawn at different times meet without a seam.
CanvasPatch renderPatch(const Composition &composition, const QRect &wanted, const View &view)
{
    constexpr qint64 mostPixels = 6'000'000;
    if (wanted.isEmpty())
        return {};
    const int step = std::max(1, static_cast<int>(1 / (view.zoom * view.pixelRatio)));
    const QRect cells =
        QRectF(QPointF(wanted.topLeft()) / step, QSizeF(wanted.size()) / step).toAlignedRect().adjusted(-1, -1, 1, 1);
    const QRect area(cells.topLeft() * step, cells.size() * step);
    const bool huge = qint64{area.width()} * area.height() > mostPixels && step > 1;
    QImage picture = huge ? sampledPicture(composition, area, step) : composite(composition, area);
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    return {picture.scaled(cells.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation), area};
}

/// Once more on top, since the mask, the border or other elements could hide it.
void paintMissingArt(QPainter &painter, const Composition &composition)
{
    static const QImage box = missingArtSprite()->toImage();
    const auto paint = [&](const PlacedSprite &placed) {
        if (placed.sprite == missingArtSprite())
            painter.drawImage(placed.topLeft, box);
    };
    paint(composition.base);
    std::ranges::for_each(composition.sprites, paint);
}

} // namespace

TileScene::TileScene(TileDocument &document, const Placement &placement, ToolHost &host, FileDrop dropFiles)
    : m_document(document), m_placement(placement), m_host(host), m_dropFiles(std::move(dropFiles))
{
}

void TileScene::setNeighboursShown(bool shown)
{
    m_neighbours.clear();
    if (shown)
        findNeighbours();
    m_host.repaintAll();
}

void TileScene::findNeighbours()
{
    m_neighbours = neighbourOffsets(m_document.composition().base.sprite.get(), m_document.tile().size);
}

void TileScene::repaint(const Change &change)
{
    if (!m_neighbours.empty() && change.isEverything())
        findNeighbours();
    if (change.isEverything() || !m_neighbours.empty())
        m_host.repaintAll();
    else
        m_host.repaintArea(change.area);
    repaintSelection();
}

void TileScene::repaintSelection()
{
    QRect area;
    for (const int row : m_document.selection())
        area |= m_document.placed(row).bounds() | QRect(m_document.footOf(row), QSize(1, 1));
    for (const QRect &each : {std::exchange(m_selectionArea, area), area}) {
        if (!each.isNull())
            m_host.repaintArea(each, footRadius + 3);
    }
}

QRectF TileScene::bounds() const
{
    const QRect canvas(QPoint(), m_document.tile().size);
    QRect all = canvas;
    for (const QPoint offset : m_neighbours)
        all |= canvas.translated(offset);
    return all;
}

void TileScene::paint(QPainter &painter, const View &view)
{
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.zoom < 2);
    if (m_neighbours.empty())
        paintAlone(painter, view);
    else
        paintAmongNeighbours(painter, view);
    paintMissingArt(painter, m_document.composition());
    if (view.showGrid)
        paintGrid(painter, view);
    if (m_ghost) {
        painter.setOpacity(0.65);
        painter.drawImage(m_ghost->box, m_ghost->picture);
        painter.setOpacity(1);
    }
    paintSelection(painter, view);
}

void TileScene::paintAlone(QPainter &painter, const View &view) const
{
    Composition composition = m_document.composition();
    composition.cutOpacity = cutOffOpacity;
    drawCheckerboard(painter, view, composition.canvas);
    const QRect exposed = view.exposed.toAlignedRect();
    QRect painted = (composition.base.bounds() & exposed) | (composition.overlay.bounds() & exposed);
    for (const PlacedSprite &placed : composition.sprites) {
        if (placed.bounds().intersects(exposed))
            painted |= placed.bounds() & exposed;
    }
    const CanvasPatch patch = renderPatch(composition, painted, view);
    painter.drawImage(patch.area, patch.picture);
}

void TileScene::paintAmongNeighbours(QPainter &painter, const View &view) const
{
    const Composition &composition = m_document.composition();
    const auto visiblePart = [&](QPoint offset) {
        return view.exposed.toAlignedRect().translated(-offset) & composition.canvas;
    };
    QRect needed;
    for (const QPoint offset : m_neighbours)
        needed |= visiblePart(offset);
    // Close up, a large tile's copies show far-apart corners of it, and one patch would have to span them all.
    const bool shared =
        needed.width() <= 2 * view.exposed.width() + 2048 && needed.height() <= 2 * view.exposed.height() + 2048;
    CanvasPatch patch = shared ? renderPatch(composition, needed, view) : CanvasPatch();
    for (const QPoint offset : m_neighbours) {
        if (!shared)
            patch = renderPatch(composition, visiblePart(offset), view);
        painter.drawImage(patch.area.translated(offset), patch.picture);
    }
}

void TileScene::paintGrid(QPainter &painter, const View &view) const
{
    const int step = m_placement.gridStep;
    const QRect area = view.exposed.toAlignedRect() & m_document.composition().canvas;
    if (step * view.zoom < 4 || area.isEmpty())
        return;
    painter.setPen(QPen(QColor(0, 0, 0, 60), 0));
    for (int x = area.left() / step * step; x <= area.right() + 1; x += step)
        painter.drawLine(x, area.top(), x, area.bottom() + 1);
    for (int y = area.top() / step * step; y <= area.bottom() + 1; y += step)
        painter.drawLine(area.left(), y, area.right() + 1, y);
}

void TileScene::paintSelection(QPainter &painter, const View &view) const
{
    for (const int row : m_document.selection())
        drawOutline(painter, QRectF(m_document.placed(row).bounds()), true);
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(view.palette.highlight());
    for (const int row : m_document.selection())
        painter.drawEllipse(view.toScreen.map(QPointF(m_document.footOf(row))), footRadius + 0.5, footRadius + 0.5);
}

QString TileScene::describe(QPointF position) const
{
    const QPoint pixel = pixelAt(position);
    QString place = QString("%1, %2").arg(pixel.x()).arg(pixel.y());
    if (const std::vector<int> rows = m_document.elementsAt(pixel); !rows.empty())
        return place + "  " + m_document.tile().elements[rows.front()].id.toString();
    if (m_document.composition().base.alphaAt(pixel) > 0)
        return place + "  " + m_document.tile().ground.toString();
    return place;
}

bool TileScene::dragOver(const QMimeData &data, QPointF position)
{
    const std::optional<Asset> asset = assetOfMimeData(data);
    if (!asset)
        return !pngFilesOf(data).isEmpty();
    const SpritePtr sprite = m_document.art().piece(*asset).sprite;
    if (!m_ghost || m_ghost->asset != *asset)
        m_ghost = {*asset, sprite->toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied)};
    m_host.repaintArea(m_ghost->box);
    const Tile &tile = m_document.tile();
    const QPoint topLeft =
        asset->kind == AssetKind::Element
            ? m_document.art()
                  .place(m_placement.elementAt(m_document, asset->id, pixelAt(position)), tile.elementOffset)
                  .topLeft
            : centredPosition(tile, sprite->size());
    m_ghost->box = {topLeft, sprite->size()};
    m_host.repaintArea(m_ghost->box);
    return true;
}

void TileScene::dragLeft()
{
    if (const std::optional<Ghost> ghost = std::exchange(m_ghost, std::nullopt))
        m_host.repaintArea(ghost->box);
}

void TileScene::drop(const QMimeData &data, QPointF position)
{
    if (const std::optional<Asset> asset = assetOfMimeData(data))
        m_placement.place(m_document, *asset, pixelAt(position));
    else
        m_dropFiles(pngFilesOf(data), pixelAt(position));
}

} // namespace tw
