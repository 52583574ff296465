#include "core/base/tr.h"
#include "core/grid/shapes.h"
#include "ui/level/tools/level_tools.h"
#include "ui/level/tools/paint_tool.h"

namespace tw {
namespace {

class ShapeTool : public PaintTool {
public:
    ShapeTool(PaintContext &context, Shape shape) : PaintTool(context), m_shape(shape) {}

    [[nodiscard]] QString hint() const override
    {
        if (isInGesture())
            return Tr::tr("%1×%2 cells · Esc: cancel").arg(m_size.width()).arg(m_size.height());
        return m_shape == Shape::Line
                   ? Tr::tr("Drag: draw · Shift: snap the angle · Right button: erase · Alt+click: pick")
                   : Tr::tr("Drag: draw · Shift: equal sides · Right button: erase · Alt+click: pick");
    }

protected:
    bool begin(QPoint cell, const PointerEvent &event) override
    {
        if (!startPainting(event.button == Qt::RightButton))
            return false;
        m_start = cell;
        extend(cell, event.modifiers);
        return true;
    }

    void extend(QPoint cell, Qt::KeyboardModifiers modifiers) override
    {
        const QPoint end = modifiers.testFlag(Qt::ShiftModifier) ? m_start + snapped(cell - m_start) : cell;
        m_size = QRect::span(m_start, end).size();
        paintInstead(cellsUpTo(end));
    }

    [[nodiscard]] QString stepName() const override
    {
        if (m_shape == Shape::Line)
            return Tr::tr("Line");
        return m_shape == Shape::Rectangle ? Tr::tr("Rectangle") : Tr::tr("Ellipse");
    }

    [[nodiscard]] CellSet ghost(QPoint cell) const override
    {
        return reach(brushCells(document().cellGrid(), cell, m_shape == Shape::Line ? context().options.size : 1));
    }

private:
    [[nodiscard]] QPoint snapped(QPoint offset) const
    {
        const int across = std::abs(offset.x());
        const int down = std::abs(offset.y());
        if (m_shape == Shape::Line && (across > 2 * down || down > 2 * across))
            return across > down ? QPoint(offset.x(), 0) : QPoint(0, offset.y());
        return QPoint(offset.x() < 0 ? -1 : 1, offset.y() < 0 ? -1 : 1) * std::max(across, down);
    }

    [[nodiscard]] CellSet cellsUpTo(QPoint end) const
    {
        const PaintOptions &options = context().options;
        if (m_shape == Shape::Line)
            return strokeCells(document().cellGrid(), m_start, end, options.size);
        const QRect bounds = QRect::span(m_start, end);
        const int thickness = options.filled ? 0 : options.size;
        return m_shape == Shape::Rectangle ? rectangleCells(bounds, thickness)
                                           : ellipseCells(document().cellGrid(), bounds, thickness);
    }

    Shape m_shape;
    QPoint m_start;
    QSize m_size;
};

} // namespace

std::unique_ptr<Tool> makeShapeTool(PaintContext &context, Shape shape)
{
    return std::make_unique<ShapeTool>(context, shape);
}

} // namespace tw
