#include "core/base/tr.h"
#include "ui/level/cell_clipboard.h"
#include "ui/level/commands/level_commands.h"
#include "ui/level/entry_repaint.h"
#include "ui/level/level_editor.h"

namespace tw {
namespace {

/// Selected cells come first, so that a selection across all layers can be edited from any of them.
LevelExtension *extensionInCharge(const LevelEditor &editor)
{
    return editor.level().selection().isEmpty() ? editor.activeExtension() : nullptr;
}

/// A command that goes to the extension that edits the active layer, if there is one, and else to the cells.
void addLayerCommand(LevelEditor &editor, const ActionSpec &spec, LayerCommand command,
                     const std::function<void()> &onCells, const ActionSet::Condition &possibleOnCells)
{
    editor.commands().add(
        spec,
        [&editor, command, onCells] {
            if (LevelExtension *extension = extensionInCharge(editor))
                extension->run(command);
            else
                onCells();
        },
        [&editor, command, possibleOnCells] {
            const LevelExtension *extension = extensionInCharge(editor);
            return extension != nullptr ? extension->canRun(command) : possibleOnCells();
        });
}

Cutting onPaintedLayer(const LevelDocument &level, const StackCutting &cutting)
{
    return cellsOfLayer(cutting, level.level().layer(level.cellLayer())->name);
}

void copySelectedCells(LevelEditor &editor)
{
    const StackCutting whole = editor.context().selectionEdits.selected();
    if (const Cutting cutting = onPaintedLayer(editor.level(), whole); !cutting.clip.isEmpty())
        copyToClipboard(cutting, whole, editor.workspace().jobs());
}

void pasteCells(LevelEditor &editor)
{
    LevelDocument &level = editor.level();
    if (!editor.context().mayEditCells())
        return;
    const Result<StackCutting> cutting = cuttingOnClipboard(editor.workspace().jobs());
    if (!cutting) {
        level.notices().show(Notice::of("paste", cutting.error()));
        return;
    }
    level.notices().close("paste");
    editor.chooseTool("level.select");
    const QPointF middle = editor.canvas().pointerPosition().value_or(editor.canvas().visibleArea().center());
    editor.context().selectionEdits.paste(*cutting, level.cellAt(middle));
    editor.setFocus();
}

void useSelectionAsStamp(LevelEditor &editor)
{
    const Cutting cutting = onPaintedLayer(editor.level(), editor.context().selectionEdits.selected());
    if (cutting.clip.isEmpty())
        return;
    editor.level().select({});
    editor.chooseTool("level.brush");
    editor.setStamp(cutting);
}

bool brushCanTurn(const PaintContext &context)
{
    const LegendEntry *entry = context.legend.chosen();
    return context.options.stamp || (context.document.selection().isEmpty() && entry != nullptr && entry->flips);
}

void turnBrush(LevelEditor &editor, const Rearrangement &how)
{
    const LevelDocument &level = editor.level();
    std::optional<Cutting> stamp = editor.context().brushAsStamp();
    if (!stamp)
        return;
    stamp->clip = how.ofCells(stamp->clip, level.cellGrid(), stamp->info, *level.legendDocument()->matcher());
    editor.setStamp(stamp);
}

void addTransformCommands(LevelEditor &editor)
{
    PaintContext &context = editor.context();
    const auto add = [&](const ActionSpec &spec, LayerCommand command, Rearrangement::Kind kind) {
        const auto run = [&editor, &context, kind, text = plainName(spec.text)] {
            if (brushCanTurn(context))
                turnBrush(editor, {kind});
            else if (context.mayEditCells())
                context.selectionEdits.transform(text, {kind});
        };
        addLayerCommand(editor, spec, command, run,
                        [&context] { return !context.document.selection().isEmpty() || brushCanTurn(context); });
    };
    add({"level.flipAcross", Tr::tr("Flip &Horizontally"), {}, {{"X"}}, Menu::Edit, 40}, LayerCommand::FlipAcross,
        Rearrangement::Kind::FlipAcross);
    add({"level.flipDown", Tr::tr("Flip &Vertically"), {}, {{"Y"}}, Menu::Edit, 40}, LayerCommand::FlipDown,
        Rearrangement::Kind::FlipDown);
    add({"level.rotateRight", Tr::tr("Rotate Right"), {}, {{"Z"}}, Menu::Edit, 40}, LayerCommand::RotateRight,
        Rearrangement::Kind::TurnRight);
    add({"level.rotateLeft", Tr::tr("Rotate Left"), {}, {{"Shift+Z"}}, Menu::Edit, 40}, LayerCommand::RotateLeft,
        Rearrangement::Kind::TurnLeft);
}

} // namespace

void addSelectionCommands(LevelEditor &editor)
{
    LevelDocument &level = editor.level();
    PaintContext &context = editor.context();
    const auto selected = [&level] { return !level.selection().isEmpty(); };
    const auto onCells = [&level] { return level.activeLayer().as<CellLayer>() != nullptr; };
    const auto everything = [&level] { return CellSet(level.cells().cells.rect()); };
    const auto add = [&editor](StandardAction action, LayerCommand command, const std::function<void()> &run,
                               const ActionSet::Condition &possible) {
        addLayerCommand(editor, standardAction(action), command, run, possible);
    };
    const auto cut = [&editor, &context] {
        if (!context.mayEditCells())
            return;
        copySelectedCells(editor);
        context.selectionEdits.clear(Tr::tr("Cut"));
    };
    const auto clear = [&context] {
        if (context.mayEditCells())
            context.selectionEdits.clear(Tr::tr("Delete"));
    };
    const auto duplicate = [&level, &context] {
        if (!context.mayEditCells())
            return;
        const QRect cells = level.selection().bounds();
        context.selectionEdits.beginMove(true);
        context.selectionEdits.moveBy(cells.topLeft(), cells.topLeft() + QPoint(cells.width(), 0));
        context.selectionEdits.endMove();
    };
    add(StandardAction::Cut, LayerCommand::Cut, cut, selected);
    add(StandardAction::Copy, LayerCommand::Copy, [&editor] { copySelectedCells(editor); }, selected);
    add(StandardAction::Paste, LayerCommand::Paste, [&editor] { pasteCells(editor); }, onCells);
    add(StandardAction::Duplicate, LayerCommand::Duplicate, duplicate, selected);
    add(StandardAction::Delete, LayerCommand::Delete, clear, selected);
    add(
        StandardAction::SelectAll, LayerCommand::SelectAll, [&level, everything] { level.select(everything()); },
        onCells);
    add(StandardAction::Deselect, LayerCommand::Deselect, [&level] { level.select({}); }, selected);

    ActionSet &commands = editor.commands();
    commands.add(
        {"level.invertSelection", Tr::tr("&Invert Selection"), {}, {{"Ctrl+Shift+I"}}, Menu::Edit, 30},
        [&level, everything] { level.select(everything().subtracted(level.selection())); }, onCells);
    commands.add(
        {"level.selectEntry", Tr::tr("Select the Entry's Cells"), {}, {}, Menu::Edit, 30},
        [&level, &context] { level.select(cellsOfEntry(level, context.legend.chosenIndex())); },
        [&context, onCells] { return onCells() && context.legend.chosen() != nullptr; });
    commands.add(
        {"level.stamp", Tr::tr("Use Selection as S&tamp"), "stamp", {{"Ctrl+Shift+B"}}, Menu::Tools, 70, {}, true},
        [&editor] { useSelectionAsStamp(editor); }, selected);
    addTransformCommands(editor);
}

} // namespace tw
