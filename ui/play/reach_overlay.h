#pragma once

#include "core/play/jumps.h"
#include "ui/canvas/view.h"
#include "ui/play/reach.h"

#include <QPointer>

#include <optional>

class QLabel;

namespace tw {

class CanvasView;

/// Shows a verdict on the canvas: where the player gets, the route, the faults, and the jumps from the pointed cell.
class ReachOverlay : public QObject {
public:
    ReachOverlay(const Reach &reach, const LevelDocument &document, CanvasView &canvas);

    [[nodiscard]] bool isShown() const { return m_shown; }
    void setShown(bool shown);
    void paint(QPainter &painter, const View &view) const;

private:
    /// Null while they are of a level of another size.
    [[nodiscard]] const Reach::Findings *fittingFindings() const;
    void refresh();
    void pointAt(std::optional<QPointF> position);
    [[nodiscard]] QRectF areaOfJumps() const;
    void paintJumps(QPainter &painter, const View &view) const;

    const Reach &m_reach;
    const LevelDocument &m_document;
    CanvasView &m_canvas;
    QLabel *m_badge;
    bool m_shown;
    std::optional<QPoint> m_pointed;
    std::optional<Jumps> m_jumps;
};

} // namespace tw
