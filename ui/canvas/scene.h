#pragma once

#include "ui/canvas/view.h"

#include <QPolygonF>

#include <optional>

class QMimeData;

namespace tw {

/// What the canvas shows. All positions are in document coordinates.
class Scene {
public:
    virtual ~Scene() = default;

    [[nodiscard]] virtual QRectF bounds() const = 0;
    virtual void paint(QPainter &painter, const View &view) = 0;
    /// For the status bar: the cell or position, and what is there.
    [[nodiscard]] virtual QString describe(QPointF position) const = 0;

    struct CursorCell {
        QPointF centre;
        QPolygonF outline;
    };
    /// For working by keyboard: the cell that lies `step` columns and rows from the one at `position`, or the nearest
    /// that there is. A scene without cells has none.
    [[nodiscard]] virtual std::optional<CursorCell> cursorCell(QPointF /*position*/, QPoint /*step*/) const
    {
        return std::nullopt;
    }

    /// Something is dragged over the canvas; true if it can be dropped. What no scene takes opens as a file.
    virtual bool dragOver(const QMimeData & /*data*/, QPointF /*position*/) { return false; }
    virtual void dragLeft() {}
    /// Comes after dragLeft().
    virtual void drop(const QMimeData & /*data*/, QPointF /*position*/) {}
};

} // namespace tw
