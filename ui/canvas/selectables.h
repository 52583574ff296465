#pragma once

#include "ui/canvas/tool.h"

#include <memory>
#include <vector>

namespace tw {

/// One drag of the selection or of a grip. It holds the document's gesture open from its first move.
class ItemDrag {
public:
    virtual ~ItemDrag() = default;

    /// `by` is the whole way from the press, so each move is made from the state that the drag found.
    virtual void move(QPointF by, Qt::KeyboardModifiers modifiers) = 0;
    virtual void commit() = 0;
    virtual void rollBack() = 0;
    /// False where a move would take longer than a frame: a line then shows the way, and only the last move is made.
    [[nodiscard]] virtual bool isLive() const { return true; }
};

/// A small handle on the selection that is dragged by itself, to resize, rotate or move a point.
struct Grip {
    enum class Look { Square, Round };

    QPointF place;
    Look look = Look::Square;
    Qt::CursorShape cursor = Qt::CrossCursor;
    std::function<std::unique_ptr<ItemDrag>()> drag;
};

/// What the select tool works on: a board's squares, a tile's elements or a level's objects, each known by a number.
class Selectables {
public:
    using Items = std::vector<int>;

    virtual ~Selectables() = default;

    [[nodiscard]] virtual QString hint() const = 0;

    /// Ascending.
    [[nodiscard]] virtual const Items &selection() const = 0;
    /// Takes any order, repeats, and numbers that are no longer in use.
    virtual void select(Items items) = 0;
    /// The likeliest first.
    [[nodiscard]] virtual Items itemsAt(const PointerEvent &event) const = 0;
    [[nodiscard]] virtual Items itemsIn(const QRectF &area) const = 0;
    /// Whether a press that reaches both takes hold of the selected one, because the other merely covers it.
    [[nodiscard]] virtual bool liesUnder(int /*selected*/, int /*likeliest*/) const { return true; }

    /// `held` is the selected item under the pointer, which is the one to snap.
    [[nodiscard]] virtual std::unique_ptr<ItemDrag> dragSelection(int held) = 0;
    [[nodiscard]] virtual std::vector<Grip> grips(double /*zoom*/) { return {}; }
    /// In the smallest steps that the items take.
    virtual void nudge(QPoint steps) = 0;
    /// A double click; true if it meant something.
    virtual bool activate(const PointerEvent & /*event*/) { return false; }
};

} // namespace tw
