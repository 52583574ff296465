#pragma once

#include "core/art/level_picture.h"
#include "core/art/zoomed_art.h"
#include "ui/art/kept_picture.h"
#include "ui/canvas/view.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace tw {

class Jobs;

/// Paints a level in its art on a canvas whose document coordinates are the pixels of the level's picture.
class ArtView : public QObject {
    Q_OBJECT

public:
    explicit ArtView(Jobs &jobs);

    /// False, with nothing painted, if the cells are too small or too large on screen to show art. The options' scale,
    /// time and allowance are the view's own.
    bool paint(QPainter &painter, const View &view, const ResolvedLevel &level, DrawOptions options = {});
    /// The same for one layer, or a preview of it. It leaves alone what is kept of the whole level.
    bool paintLayer(QPainter &painter, const View &view, const ResolvedLevel &level, const QString &layer,
                    DrawOptions options = {});
    /// Stopped animations show their first frames.
    void setPlaying(bool playing);

signals:
    /// Art that was stood in for is ready, or an animation has moved on.
    void wantsRepaint(const QRectF &area);

private:
    /// What the kept picture is of.
    struct Subject {
        std::optional<ResolvedLevel> level;
        std::optional<LayerId> undimmed;
        std::vector<QPoint> offsets;
    };

    void setSubject(const ResolvedLevel &level, const DrawOptions &options);
    /// Where its art cannot be gathered in this frame's time, a part stays rough: as it was, or else in colours.
    void draw(const QRect &part, DrawOptions options);
    /// Draws what is missing in an area, and as much of what is rough as one frame has time for.
    void complete(const QRect &area, const DrawOptions &options, double mostCells);
    void follow(const DrawnMotion &motion);
    void continueInBackground();

    Jobs &m_jobs;
    std::optional<ZoomedArt> m_zoomed;
    KeptPicture m_kept;
    Subject m_subject;

    QRectF m_unfinished; ///< What was painted rough, or while some art was on order.
    bool m_ordering = false;

    QElapsedTimer m_clock; ///< Not valid while animations are stopped.
    qint64 m_time = 0;     ///< It moves only with a repaint of all that moves, so that parts of the canvas agree.
    QRectF m_moving;
    QTimer m_nextFrame;
};

} // namespace tw
