#pragma once

#include "core/art/level_art.h"
#include "core/art/zoomed_art.h"
#include "ui/canvas/view.h"

#include <QObject>

namespace tw {

class Jobs;

/// Paints a level in its art on a canvas whose document coordinates are the pixels of the art's grid.
class ArtView : public QObject {
    Q_OBJECT

public:
    explicit ArtView(Jobs &jobs) : m_jobs(jobs) {}

    /// Cheap while all three stay the same.
    void setSource(const std::shared_ptr<const Matcher> &matcher, const ImageInfo &image, const LegendArtPtr &art);

    /// False, with nothing painted, if the cells are too small or too large on screen to show art.
    bool paint(QPainter &painter, const View &view, const Raster &cells);

    /// What to repaint after these cells changed.
    [[nodiscard]] QRectF reachOf(const QRect &changed, QSize levelSize) const;
    /// The topmost Tile File that a cell shows; empty if there is none.
    [[nodiscard]] QString tileFileAt(const Raster &cells, QPoint cell);

signals:
    /// Art that was stood in for is ready.
    void wantsRepaint(const QRectF &area);

private:
    [[nodiscard]] QImage draw(const QRect &area, int step, const Raster &cells);
    void orderMissingArt();

    Jobs &m_jobs;
    std::shared_ptr<const Matcher> m_matcher;
    ImageInfo m_image;
    std::optional<LevelArt> m_level;
    std::optional<ZoomedArt> m_zoomed;
    QRectF m_unfinished; ///< What was painted while some art was on order.
    bool m_ordering = false;
};

} // namespace tw
