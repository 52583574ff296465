#include "core/base/tr.h"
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

void copySelectedCells(LevelEditor &editor)
{
    if (const Cutting cutting = editor.context().selectionEdits.selected(); !cutting.clip.isEmpty())
        copyToClipboard(cutting, editor.workspace().jobs());
}

void pasteCells(LevelEditor &editor)
{
    LevelDocument &level = editor.level();
    if (!editor.context().mayEditCells())
        return;
    const Result<Cutting> cutting = cuttingOnClipboard(editor.workspace().jobs());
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
    const Cutting cutting = editor.context().selectionEdits.selected();
    if (cutting.clip.isEmpty())
        return;
    editor.level().select({});
    editor.chooseTool("level.brush");
    editor.setStamp(cutting);
}

void addTransformCommands(LevelEditor &editor)
{
    PaintContext &context = editor.context();
    const auto add = [&](const ActionSpec &spec, LayerCommand command, const SelectionEdits::Transform &change) {
        const auto run = [&editor, &context, change, text = plainName(spec.text)] {
            if (const std::optional<Cutting> &stamp = context.options.stamp)
                editor.setStamp(Cutting{stamp->info, change(stamp->clip)});
            else if (context.mayEditCells())
                context.selectionEdits.transform(text, change);
        };
        addLayerCommand(editor, spec, command, run,
                        [&context] { return !context.document.selection().isEmpty() || context.options.stamp; });
    };
    const LevelDocument &level = editor.level();
    add({"level.flipAcross", Tr::tr("Flip &Horizontally"), {}, {{"X"}}, Menu::Edit, 40}, LayerCommand::FlipAcross,
        [&level](const Clip &clip) { return clip.flipped(level.cellGrid(), Qt::Horizontal); });
    add({"level.flipDown", Tr::tr("Flip &Vertically"), {}, {{"Y"}}, Menu::Edit, 40}, LayerCommand::FlipDown,
        [&level](const Clip &clip) { return clip.flipped(level.cellGrid(), Qt::Vertical); });
    add({"level.rotateRight", Tr::tr("Rotate Right"), {}, {{"Z"}}, Menu::Edit, 40}, LayerCommand::RotateRight,
        [&level](const Clip &clip) { return clip.rotated(level.cellGrid(), true); });
    add({"level.rotateLeft", Tr::tr("Rotate Left"), {}, {{"Shift+Z"}}, Menu::Edit, 40}, LayerCommand::RotateLeft,
        [&level](const Clip &clip) { return clip.rotated(level.cellGrid(), false); });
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
        {"level.stamp", Tr::tr("Use Selection as S&tamp"), "stamp", {{"Ctrl+B"}}, Menu::Tools, 70, {}, true},
        [&editor] { useSelectionAsStamp(editor); }, selected);
    addTransformCommands(editor);
}

} // namespace tw
