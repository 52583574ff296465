#include "core/base/tr.h"
#include "core/grid/shapes.h"
#include "core/level/edits/rearrangement.h"
#include "ui/level/tools/level_tools.h"
#include "ui/level/tools/paint_tool.h"

namespace tw {
namespace {

class StrokeTool : public PaintTool {
public:
    using PaintTool::PaintTool;

protected:
    bool beginStroke(QPoint cell, const PointerEvent &event, bool erase)
    {
        if (!startPainting(erase))
            return false;
        if (!event.modifiers.testFlag(Qt::ShiftModifier) || !m_last)
            m_last = cell;
        StrokeTool::extend(cell, {});
        return true;
    }

    void extend(QPoint cell, Qt::KeyboardModifiers /*modifiers*/) override
    {
        paintCells(strokeCells(document().cellGrid(), *std::exchange(m_last, cell), cell, context().options.size));
    }

    [[nodiscard]] CellSet ghost(QPoint cell) const override
    {
        return reach(brushCells(document().cellGrid(), cell, context().options.size));
    }

    [[nodiscard]] QString stepName() const override { return Tr::tr("Paint"); }

private:
    std::optional<QPoint> m_last;
};

class EraserTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    [[nodiscard]] QString hint() const override
    {
        return Tr::tr("Drag: erase · Shift+click: straight line · Alt+click: pick");
    }

protected:
    bool begin(QPoint cell, const PointerEvent &event) override { return beginStroke(cell, event, true); }
    void paintGhost(QPainter & /*painter*/, const View & /*view*/, QPoint /*cell*/,
                    const CellSet & /*cells*/) const override
    {
    }
};

class BrushTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    [[nodiscard]] QString hint() const override
    {
        return context().options.stamp
                   ? Tr::tr("Click or drag: stamp · X, Y: flip · Z: rotate · Esc: back to the brush")
                   : Tr::tr("Drag: paint · Right button: erase · Shift+click: straight line · Alt+click: pick");
    }

protected:
    bool begin(QPoint cell, const PointerEvent &event) override
    {
        m_stamping.reset();
        if (stamp() == nullptr || event.button == Qt::RightButton)
            return beginStroke(cell, event, event.button == Qt::RightButton);
        if (!startDraft())
            return false;
        m_stamping = stamp()->samplesFor(draft().info, document().legend());
        m_firstStamp = cell;
        m_lastStamp = {};
        if (m_stamping)
            stampAt(cell);
        else
            rollBack();
        return m_stamping.has_value();
    }

    void extend(QPoint cell, Qt::KeyboardModifiers modifiers) override
    {
        if (!m_stamping) {
            StrokeTool::extend(cell, modifiers);
            return;
        }
        // Copies lie side by side, so that a drag tiles the stamp rather than smearing it.
        const QSize size = m_stamping->cells.size();
        const QPointF offset = cell - m_firstStamp;
        const QPoint tile = QPointF(offset.x() / size.width(), offset.y() / size.height()).toPoint();
        if (tile == m_lastStamp)
            return;
        for (const QPoint each : Grid().line(std::exchange(m_lastStamp, tile), tile))
            stampAt(m_firstStamp + QPoint(each.x() * size.width(), each.y() * size.height()));
    }

    [[nodiscard]] QString stepName() const override { return m_stamping ? Tr::tr("Stamp") : StrokeTool::stepName(); }

    [[nodiscard]] CellSet ghost(QPoint cell) const override
    {
        return stamp() != nullptr ? reach(centredOn(stamp()->clip, cell).covered()) : StrokeTool::ghost(cell);
    }

    bool inkGhost(CellImage &image, QPoint cell, const CellSet &cells) const override
    {
        if (stamp() == nullptr)
            return StrokeTool::inkGhost(image, cell, cells);
        const std::optional<Clip> samples = stamp()->samplesFor(image.info, document().legend());
        if (samples)
            putStamp(*samples, cell, image);
        return samples.has_value();
    }

private:
    /// Null unless it is put down as a block. One cell, or cells at random, are painted in strokes.
    [[nodiscard]] const Cutting *stamp() const
    {
        const PaintOptions &options = context().options;
        return options.stamp && !options.scatters && options.stamp->clip.cells.size() != QSize(1, 1) ? &*options.stamp
                                                                                                     : nullptr;
    }

    [[nodiscard]] Clip centredOn(const Clip &clip, QPoint cell) const
    {
        return clip.moved(document().cellGrid(), clip.middle(), cell);
    }

    Clip mirrorImageOf(const Clip &clip, Qt::Orientation direction, ImageInfo &info) const
    {
        using Kind = Rearrangement::Kind;
        Clip image = clip.mirrored(document().cellGrid(), direction);
        image.cells = Rearrangement{direction == Qt::Horizontal ? Kind::FlipAcross : Kind::FlipDown}.ofPieces(
            image.cells, info, *document().legendDocument()->matcher());
        return image;
    }

    void putStamp(const Clip &samples, QPoint cell, CellImage &image) const
    {
        std::vector<Clip> copies{centredOn(samples, cell)};
        for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical}) {
            for (size_t index = copies.size(); context().options.mirror.testFlag(direction) && index > 0; --index)
                copies.push_back(mirrorImageOf(copies[index - 1], direction, image.info));
        }
        for (Clip &clip : copies) {
            if (!document().selection().isEmpty())
                clip.mask = clip.mask.intersected(document().selection().translated(-clip.corner));
            clip.pasteInto(image.cells);
        }
    }

    void stampAt(QPoint cell)
    {
        putStamp(*m_stamping, cell, draft());
        showDraft();
    }

    std::optional<Clip> m_stamping;
    QPoint m_firstStamp;
    QPoint m_lastStamp; ///< In whole stamps from the first.
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(PaintContext &context)
{
    return std::make_unique<BrushTool>(context);
}

std::unique_ptr<Tool> makeEraserTool(PaintContext &context)
{
    return std::make_unique<EraserTool>(context);
}

} // namespace tw
