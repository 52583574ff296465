#include "core/base/tr.h"
#include "ui/level/tools/cell_tool.h"
#include "ui/level/tools/level_tools.h"

namespace tw {
namespace {

class PickerTool : public CellTool {
public:
    using CellTool::CellTool;

    [[nodiscard]] QString hint() const override { return Tr::tr("Click: choose the cell's legend entry"); }

protected:
    bool begin(QPoint cell, const PointerEvent & /*event*/) override
    {
        context().pick(cell);
        return true;
    }

    void extend(QPoint cell, Qt::KeyboardModifiers /*modifiers*/) override { context().pick(cell); }
};

} // namespace

std::unique_ptr<Tool> makePickerTool(PaintContext &context)
{
    return std::make_unique<PickerTool>(context);
}

} // namespace tw
