#include "ui/level/tools/paint_tool.h"

#include "core/base/tr.h"
#include "core/grid/shapes.h"
#include "core/level/cells/cell_samples.h"
#include "ui/document/workspace.h"
#include "ui/level/view/cell_painting.h"

#include <QPainter>

namespace tw {

void PaintTool::startDraft()
{
    m_before = document().state();
    m_draft = m_before.level;
    m_shape = {};
    m_erasing = false;
}

bool PaintTool::startPainting(bool erase)
{
    startDraft();
    m_erasing = erase;
    const std::optional<Sample> ink =
        erase ? emptySample(m_draft.info, document().legend()) : context().chosenSample(m_draft);
    m_ink = ink.value_or(0);
    return ink.has_value();
}

CellSet PaintTool::reach(const CellSet &cells) const
{
    const QRect level = document().level().cells.rect();
    const CellSet mirrored = withMirrorImages(document().grid(), cells.clipped(level), context().options.mirror);
    return document().selection().isEmpty() ? mirrored : mirrored.intersected(document().selection());
}

void PaintTool::paintExactly(const CellSet &cells)
{
    constexpr size_t instantSpans = 10'000;
    const auto paint = [&] { m_draft.cells.paint(cells, m_ink); };
    if (cells.spans().size() < instantSpans)
        paint();
    else
        document().workspace().jobs().wait(stepName(), paint);
    document().show(m_draft);
}

void PaintTool::paintInstead(const CellSet &cells)
{
    const CellSet previous = std::exchange(m_shape, reach(cells));
    m_draft.cells.edit(previous.subtracted(m_shape), [this](const Span &part, std::span<Sample> samples) {
        m_before.level.cells.readRow(part.y, samples, part.left);
    });
    paintExactly(m_shape.subtracted(previous));
}

void PaintTool::finish()
{
    m_draft = {};
    const std::optional<QPoint> cell = pointerCell();
    const bool outside = cell && !document().selection().isEmpty() && !document().selection().contains(*cell);
    if (outside && document().level().cells == m_before.level.cells)
        document().workspace().announce(Tr::tr("Painting stays inside the selection. Esc deselects."));
    document().commit(m_erasing ? Tr::tr("Erase") : stepName(), std::exchange(m_before, {}));
}

void PaintTool::rollBack()
{
    m_draft = {};
    document().restore(std::exchange(m_before, {}));
}

void PaintTool::paintGhost(QPainter &painter, const View &view, QPoint /*cell*/, const CellSet &cells) const
{
    if (const LegendEntry *entry = context().legend.chosen()) {
        painter.setOpacity(0.6);
        fillCells(painter, view, document().grid(), cells, context().legend.colorOf(*entry));
        painter.setOpacity(1);
    }
}

} // namespace tw
