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
        context().selectionEdits.beginMove(false);
        const QPoint from = document().selection().bounds().topLeft();
        context().selectionEdits.moveBy(from,
                                        from + step->second * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
        context().selectionEdits.endMove();
        return true;
    }

protected:
    /// What a drag between two cells selects.
    [[nodiscard]] virtual CellSet cellsOf(QPoint from, QPoint to) const = 0;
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
        if (m_action == Action::Move)
            context().selectionEdits.cancelMove();
        else
            document().select(*m_before);
    }

private:
    enum class Action { Replace, Add, Subtract, Move };

    void selectUpTo(QPoint cell)
    {
        CellSet cells = cellsOf(m_start, cell);
        if (m_action == Action::Replace)
            document().select(std::move(cells));
        else
            document().select(m_action == Action::Add ? m_before->united(cells) : m_before->subtracted(cells));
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
    [[nodiscard]] CellSet cellsOf(QPoint from, QPoint to) const override
    {
        return CellSet(QRect::span(from, to) & document().level().cells.rect());
    }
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
    [[nodiscard]] CellSet cellsOf(QPoint /*from*/, QPoint to) const override { return context().cellsLike(to, {}); }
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
