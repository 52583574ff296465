#include "ui/level/tools/paint_tool.h"

#include "core/base/tr.h"
#include "core/grid/shapes.h"
#include "ui/document/workspace.h"
#include "ui/level/view/cell_painting.h"

#include "core/level/cells/cell_samples.h"
#include "ui/legend/channel_groups.h"
#include "ui/level/view/art_mode.h"
#include <QPainter>
#include <algorithm>

namespace tw {

bool PaintTool::startDraft()
{
    if (!context().mayEditCells())
        return false;
    document().gesture().begin();
    m_draft = document().cells();
    m_shape = {};
    m_erasing = false;
    return true;
}

bool PaintTool::startPainting(bool erase)
{
    if (!startDraft())
        return false;
    m_erasing = erase;
    m_ink = erase ? context().eraserFor(m_draft) : context().inkFor(m_draft, pointerCell().value_or(QPoint()));
    if (!m_ink) {
        PaintTool::rollBack();
        context().explainLackOfInk();
        return false;
    }
    document().notices().close("paint");
    return true;
}

CellSet PaintTool::reach(const CellSet &cells) const
{
    const QRect level = document().cells().cells.rect();
    const CellSet mirrored = withMirrorImages(document().cellGrid(), cells.clipped(level), context().options.mirror);
    return document().selection().isEmpty() ? mirrored : mirrored.intersected(document().selection());
}

void PaintTool::paintExactly(const CellSet &cells)
{
    m_ink(m_draft, cells);
    showDraft();
}

void PaintTool::paintFound(const std::function<CellSet()> &find)
{
    const auto work = [find, draft = m_draft, ink = m_ink] {
        CellImage painted = draft;
        ink(painted, find());
        return painted;
    };
    const auto show = [this, text = undoText()](const CellImage &painted) {
        if (!document().gesture().isOpen()) {
            document().editCells(text, painted);
        } else if (!m_draft.cells.isNull()) {
            m_draft = painted;
            showDraft();
        }
    };
    context().work.run(undoText(), CellWork::isMuch(m_draft.size()), work, show);
}

void PaintTool::paintInstead(const CellSet &cells)
{
    const CellSet previous = std::exchange(m_shape, reach(cells));
    const Raster &before = document().gesture().settled().level.image(document().cellLayer()).cells;
    m_draft.cells.edit(previous.subtracted(m_shape), [&before](const Span &part, std::span<Sample> samples) {
        before.readRow(part.y, samples, part.left);
    });
    paintExactly(m_shape.subtracted(previous));
}

QString PaintTool::undoText() const
{
    return m_erasing ? Tr::tr("Erase") : stepName();
}

void PaintTool::finish()
{
    m_draft = {};
    const std::optional<QPoint> cell = pointerCell();
    const bool outside = cell && !document().selection().isEmpty() && !document().selection().contains(*cell);
    if (outside && document().cells().cells == document().gesture().settled().level.image(document().cellLayer()).cells)
        document().workspace().announce(Tr::tr("Painting stays inside the selection. Esc deselects."));
    document().gesture().commit(undoText());
}

void PaintTool::rollBack()
{
    m_draft = {};
    context().work.cancel();
    document().gesture().rollBack();
}

void PaintTool::paintColorsOf(QPainter &painter, const View &view, const CellImage &image, const CellSet &cells) const
{
    const LegendControls &legend = context().legend;
    const Grid grid = document().cellGrid();
    if (!context().options.stamp && legend.chosen() != nullptr && legend.chosen()->key.wildcards != 0 &&
        hasChannelGroups(*legend.document()->matcher())) {
        fillCells(painter, view, grid, cells, tellingColor(legend.chosenIndex()));
        return;
    }
    paintCellColors(painter, view, grid, cells.bounds(), [&](int y, int left, std::span<QRgb> row) {
        image.cells.forEachRun(y, left, left + static_cast<int>(row.size()), [&](Sample sample, int from, int to) {
            std::fill(row.begin() + (from - left), row.begin() + (to - left), image.info.colorOf(sample));
        });
    });
}

bool PaintTool::inkGhost(CellImage &image, QPoint cell, const CellSet &cells) const
{
    const Ink ink = context().inkFor(image, cell);
    if (ink)
        ink(image, cells);
    return static_cast<bool>(ink);
}

void PaintTool::paintGhost(QPainter &painter, const View &view, QPoint cell, const CellSet &cells) const
{
    // What the ink makes of a clear layer.
    CellImage image = document().cells();
    image.cells = Raster(image.size(), *sampleForKey(image.info, document().legend(), ColorKey()));
    if (cells.isEmpty() || !inkGhost(image, cell, cells))
        return;
    painter.setOpacity(0.7);
    if (!context().art.paintPreview(painter, view, image, cells.bounds()))
        paintColorsOf(painter, view, image, cells);
    painter.setOpacity(1);
}

} // namespace tw
