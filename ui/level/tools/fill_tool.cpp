#include "core/base/tr.h"
#include "ui/level/tools/level_tools.h"
#include "ui/level/tools/paint_tool.h"

namespace tw {
namespace {

class FillTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    [[nodiscard]] QString hint() const override
    {
        return Tr::tr("Click: fill · Right button: erase · Alt+click: pick");
    }

protected:
    bool begin(QPoint cell, const PointerEvent &event) override
    {
        if (!startPainting(event.button == Qt::RightButton))
            return false;
        // Each mirror image of the click has an area of its own, which need not be symmetrical.
        paintFound([clicks = reach(CellSet(QRect(cell, cell))),
                    cellsLike = context().finderOfLikeCells(document().state().selection)] {
            CellSet area;
            for (const Span &span : clicks.spans()) {
                for (int x = span.left; x < span.right; ++x) {
                    if (area.contains({x, span.y}))
                        continue;
                    CellSet more = cellsLike({x, span.y});
                    area = area.isEmpty() ? std::move(more) : area.united(more);
                }
            }
            return area;
        });
        return true;
    }

    [[nodiscard]] CellSet ghost(QPoint cell) const override { return reach(CellSet(QRect(cell, cell))); }
    [[nodiscard]] QString stepName() const override { return Tr::tr("Fill"); }
};

} // namespace

std::unique_ptr<Tool> makeFillTool(PaintContext &context)
{
    return std::make_unique<FillTool>(context);
}

} // namespace tw
