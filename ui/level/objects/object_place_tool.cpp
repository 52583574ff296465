#include "core/base/tr.h"
#include "ui/level/objects/object_tools.h"

#include <QLineF>
#include <QPainterPath>

#include <algorithm>

namespace tw {
namespace {

class ObjectPlaceTool : public Tool {
public:
    explicit ObjectPlaceTool(ObjectContext &context) : m_context(context) {}

    [[nodiscard]] QString hint() const override
    {
        return takesCorners() ? Tr::tr("Click each corner. A double click, Enter or the right button ends the shape.")
                              : Tr::tr("Click to place, or drag to give a size. The right button removes an object.");
    }

    void press(const PointerEvent &event) override
    {
        m_origin.reset();
        if (event.button != Qt::LeftButton) {
            m_corners.isEmpty() ? removeAt(event) : finishShape();
        } else if (!m_context.mayAdd()) {
            return;
        } else if (!takesCorners()) {
            m_origin = event.position;
            m_context.document.gesture().begin();
            drag(event);
        } else if (const QPointF corner = cornerAt(event); !m_corners.isEmpty() && corner == m_corners.first()) {
            finishShape();
        } else if (m_corners.isEmpty() || corner != m_corners.last()) {
            m_corners << corner;
        }
        showGhost({});
    }

    void drag(const PointerEvent &event) override
    {
        if (!m_origin)
            return;
        const bool hasMoved = QLineF(*m_origin, event.position).length() * event.zoom >= 6;
        m_context.document.gesture().preview(stateWith(objectBetween(hasMoved ? *m_origin : event.position, event)));
    }

    void release(const PointerEvent & /*event*/) override
    {
        if (!std::exchange(m_origin, std::nullopt))
            return;
        m_context.document.gesture().commit(Tr::tr("Place Object"));
        m_context.offerEntryToType(m_context.newObject());
        m_context.offerTyping(m_context.newType, true);
    }

    void cancel() override
    {
        m_origin.reset();
        m_context.document.gesture().rollBack();
    }

    bool doubleClick(const PointerEvent & /*event*/) override
    {
        finishShape();
        return true;
    }

    bool keyPress(const QKeyEvent &event) override
    {
        const bool ends = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
        if (m_corners.isEmpty() || (!ends && event.key() != Qt::Key_Escape))
            return false;
        if (!ends)
            m_corners.clear();
        finishShape();
        return true;
    }

    void hover(const PointerEvent &event) override
    {
        const LevelObject ghost = takesCorners() ? shapeThrough(QPolygonF(m_corners) << cornerAt(event))
                                                 : objectBetween(event.position, event);
        showGhost(objectOutline(m_context.grid(), ghost).translated(offset()));
    }

    void leave() override { showGhost({}); }

    void paint(QPainter &painter, const View &view) override
    {
        QPainterPath outline;
        outline.addPolygon(m_ghost);
        if (!m_ghost.isEmpty() && m_ghost.boundingRect().isNull())
            outline.addEllipse(m_ghost.first(), 3 / view.zoom, 3 / view.zoom);
        drawOutline(painter, outline);
    }

private:
    [[nodiscard]] bool takesCorners() const { return LevelObject{.shape = m_context.newShape}.hasPoints(); }
    [[nodiscard]] QPoint offset() const
    {
        const LevelLayer &layer = m_context.document.activeLayer();
        return layer.as<ObjectLayer>() != nullptr ? layer.offset : QPoint();
    }

    /// In the cells of an object at the level's top left.
    [[nodiscard]] QPointF cornerAt(const PointerEvent &event) const
    {
        const QPointF cells = objectFrame(m_context.grid(), {}).inverted().map(event.position - offset());
        return snapped(cells, m_context.snapWith(event.modifiers));
    }

    [[nodiscard]] LevelObject shapeThrough(const QPolygonF &corners) const
    {
        LevelObject object{.type = m_context.newType, .shape = m_context.newShape};
        setObjectCorners(object, m_context.grid(), corners);
        return object;
    }

    /// Of its type's size if both ends are in one cell.
    [[nodiscard]] LevelObject objectBetween(QPointF start, const PointerEvent &event) const
    {
        const Snap snap = m_context.snapWith(event.modifiers);
        LevelObject object = m_context.newObject();
        if (object.shape == ObjectShape::Point) {
            object.box.setSize({0, 0});
            const QPointF origin = objectFrame(m_context.grid(), object).map(QPointF());
            moveObject(object, nullptr, m_context.grid(), event.position - offset() - origin);
            object.box.moveTo(snapped(object.box.topLeft(), snap));
            return object;
        }
        const QPointF from = pointOfPixel(m_context.grid(), start - offset(), snap);
        const QPointF to = pointOfPixel(m_context.grid(), event.position - offset(), snap);
        const ObjectType *type = m_context.index.type(object.type);
        if (from == to) {
            object.box = {from, type != nullptr && type->size ? *type->size : object.box.size()};
            return object;
        }
        // Whole cells include both ends, and finer steps run from one to the other.
        const QRectF span = QRectF(from, to).normalized();
        const QRectF box = snap == Snap::Cells ? span.adjusted(0, 0, 1, 1) : span.translated(0.5, 0.5);
        object.box = {snapped(box.topLeft(), snap),
                      QSizeF(snapped(std::max(box.width(), 0.25), snap), snapped(std::max(box.height(), 0.25), snap))};
        return object;
    }

    [[nodiscard]] LevelState stateWith(LevelObject object) const
    {
        LevelState state = m_context.document.gesture().settled();
        const LayerId layer = ObjectContext::layerForNew(state);
        state.selectedObjects = {addObject(state.level, layer, std::move(object))};
        return state;
    }

    void finishShape()
    {
        const QPolygonF corners = std::exchange(m_corners, {});
        if (takesCorners() && corners.size() >= (m_context.newShape == ObjectShape::Line ? 2 : 3))
            m_context.document.gesture().edit(Tr::tr("Place Object"), stateWith(shapeThrough(corners)));
        showGhost({});
    }

    void removeAt(const PointerEvent &event)
    {
        const std::vector<ObjectId> hits = m_context.objectsAt(event.position, event.zoom);
        if (hits.empty())
            return;
        LevelState state = m_context.document.state();
        removeObjects(state.level, {hits.front()});
        std::erase(state.selectedObjects, hits.front());
        m_context.document.gesture().edit(Tr::tr("Delete Objects"), state);
    }

    /// The corners clicked so far stay in sight.
    void showGhost(QPolygonF outline)
    {
        if (outline.isEmpty() && takesCorners() && !m_corners.isEmpty())
            outline = objectOutline(m_context.grid(), shapeThrough(m_corners)).translated(offset());
        for (const QPolygonF &each : {std::exchange(m_ghost, outline), outline}) {
            if (!each.isEmpty())
                m_context.host.repaintArea(each.boundingRect(), 6);
        }
    }

    ObjectContext &m_context;
    std::optional<QPointF> m_origin;
    QPolygonF m_corners;
    QPolygonF m_ghost;
};

} // namespace

std::unique_ptr<Tool> makeObjectPlaceTool(ObjectContext &context)
{
    return std::make_unique<ObjectPlaceTool>(context);
}

} // namespace tw
