#include "core/base/tr.h"
#include "ui/level/tools/cell_tool.h"
#include "ui/level/tools/level_tools.h"

namespace tw {
namespace {

/// Selects cells, and moves the selection when it is dragged from inside.
class SelectionTool : public CellTool {
public:
    using CellTool::CellTool;

    [[nodiscard]] QCursor cursor() const override
    {
        const bool overSelection = pointerCell() && document().selection().contains(*pointerCell());
        return (isInGesture() ? m_action == Action::Move : overSelection) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }

    bool keyPress(const QKeyEvent &event) override
    {
        static const std::map<int, QPoint> steps{
            {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
        const auto step = steps.find(event.key());
        if (step == steps.end() || isInGesture() || document().selection().isEmpty())
            return false;
        if (!context().mayEditCells())
            return true;
        context().selectionEdits.beginMove(false);
        const QPoint from = document().selection().bounds().topLeft();
        context().selectionEdits.moveBy(from,
                                        from + step->second * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
        context().selectionEdits.endMove();
        return true;
    }

protected:
    /// Finds what a drag between two cells selects, on any thread.
    [[nodiscard]] virtual std::function<CellSet()> finderOf(QPoint from, QPoint to) const = 0;
    /// Whether that takes a pass over the level.
    [[nodiscard]] virtual bool readsCells() const = 0;
    /// Whether a plain click that never leaves its cell deselects instead.
    [[nodiscard]] virtual bool clickDeselects() const = 0;

    bool begin(QPoint cell, const PointerEvent &event) override
    {
        m_before = document().state().selection;
        m_start = cell;
        m_dragged = false;
        if (event.button == Qt::RightButton)
            m_action = Action::Subtract;
        else if (event.modifiers.testFlag(Qt::ShiftModifier))
            m_action = Action::Add;
        else
            m_action = m_before->contains(cell) ? Action::Move : Action::Replace;
        if (m_action == Action::Move && !context().mayEditCells())
            return false;
        if (m_action == Action::Move)
            context().selectionEdits.beginMove(event.modifiers.testFlag(Qt::ControlModifier));
        else
            selectUpTo(cell);
        return true;
    }

    void extend(QPoint cell, Qt::KeyboardModifiers /*modifiers*/) override
    {
        m_dragged = m_dragged || cell != m_start;
        if (m_action == Action::Move)
            context().selectionEdits.moveBy(m_start, cell);
        else
            selectUpTo(cell);
    }

    void finish() override
    {
        if (m_action == Action::Move)
            context().selectionEdits.endMove();
        else if (m_action == Action::Replace && !m_dragged && !m_before->isEmpty() && clickDeselects())
            document().select({});
    }

    void rollBack() override
    {
        context().work.cancel();
        if (m_action == Action::Move)
            context().selectionEdits.cancelMove();
        else
            document().select(*m_before);
    }

private:
    enum class Action { Replace, Add, Subtract, Move };

    void selectUpTo(QPoint cell)
    {
        const auto work = [find = finderOf(m_start, cell), action = m_action, before = m_before] {
            if (action == Action::Replace)
                return find();
            return action == Action::Add ? before->united(find()) : before->subtracted(find());
        };
        context().work.run(Tr::tr("Finding the cells"), readsCells() && CellWork::isMuch(document().cells().size()),
                           work, [this](CellSet cells) { document().select(std::move(cells)); });
    }

    Action m_action = Action::Replace;
    Selection m_before;
    QPoint m_start;
    bool m_dragged = false;
};

class RectangleSelectTool : public SelectionTool {
public:
    using SelectionTool::SelectionTool;

    [[nodiscard]] QString hint() const override
    {
        return Tr::tr("Drag: select, or move from inside · Shift: add · Right button: subtract · Ctrl: move a copy");
    }

protected:
    [[nodiscard]] std::function<CellSet()> finderOf(QPoint from, QPoint to) const override
    {
        return [area = QRect::span(from, to) & document().cells().cells.rect()] { return CellSet(area); };
    }
    [[nodiscard]] bool readsCells() const override { return false; }
    [[nodiscard]] bool clickDeselects() const override { return true; }
};

class WandTool : public SelectionTool {
public:
    using SelectionTool::SelectionTool;

    [[nodiscard]] QString hint() const override
    {
        return Tr::tr("Click: select cells of one kind · Shift: add · Right button: subtract · Drag from inside: move");
    }

protected:
    [[nodiscard]] std::function<CellSet()> finderOf(QPoint /*from*/, QPoint to) const override
    {
        return
            [cellsLike = context().finderOfLikeCells(std::make_shared<const CellSet>()), to] { return cellsLike(to); };
    }
    [[nodiscard]] bool readsCells() const override { return true; }
    [[nodiscard]] bool clickDeselects() const override { return false; }
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(PaintContext &context)
{
    return std::make_unique<RectangleSelectTool>(context);
}

std::unique_ptr<Tool> makeWandTool(PaintContext &context)
{
    return std::make_unique<WandTool>(context);
}

} // namespace tw
