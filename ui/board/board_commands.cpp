#include "ui/board/board_commands.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "ui/board/panels/board_properties.h"
#include "ui/board/square_actions.h"
#include "ui/common/dialogs.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace tw {
namespace {

void exportPointMap(QWidget *window, BoardDocument &document)
{
    const QString beside = document.isUntitled() ? document.suggestedPath() : document.path();
    const QString target = askSavePath(window, Tr::tr("Export Point Map"), {fileFilter(Tr::tr("PNG image"), {"*.png"})},
                                       joinPath(QFileInfo(beside).path(), documentStem(beside) + "-points.png"));
    if (target.isEmpty())
        return;
    const QString name = QFileInfo(target).fileName();
    Workspace &workspace = document.workspace();
    const Diagnostics failures =
        workspace.jobs().wait(Tr::tr("Exporting %1").arg(name), document.pointMapExporter(target));
    document.notices().close("export");
    if (failures.empty())
        workspace.announce(Tr::tr("Exported %1").arg(name));
    else
        document.notices().show(
            {"export", Notice::Tone::Error, Tr::tr("Not exported. %1").arg(describe(failures.front()))});
}

void addBoardEditCommands(CanvasEditor &editor, BoardDocument &document)
{
    ActionSet &commands = editor.commands();
    commands.add(standardAction(StandardAction::Cut), [&document] {
        copySelection(document);
        deleteSelection(document);
    });
    commands.add(standardAction(StandardAction::Copy), [&document] { copySelection(document); });
    commands.add(standardAction(StandardAction::Paste), [&editor, &document] {
        const std::optional<QPointF> pointer = editor.canvas().pointerPosition();
        pasteSquares(document, pointer ? std::optional(pointer->toPoint()) : std::nullopt);
    });
    commands.add(standardAction(StandardAction::Duplicate), [&document] { duplicateSelection(document); });
    commands.add(standardAction(StandardAction::Delete), [&document] { deleteSelection(document); });
    commands.add(standardAction(StandardAction::SelectAll), [&document] {
        std::vector<int> all(document.result().squares.size());
        std::iota(all.begin(), all.end(), 0);
        document.select(all);
    });
    commands.add(standardAction(StandardAction::Deselect), [&document] { document.select({}); });
}

/// From the keyboard, along the path.
void selectNeighbor(CanvasEditor &editor, BoardDocument &document, int direction)
{
    const Route &path = document.result().path;
    const int count = static_cast<int>(path.size());
    const int stop = document.selection().empty() ? -1 : document.solver().stopOf(document.selection().front());
    const int square = path[stop < 0 ? 0 : (stop + direction + count) % count];
    document.select({square});
    editor.canvas().reveal(document.result().squares[square].box);
}

void addRouteCommands(CanvasEditor &editor, BoardDocument &document, LegendControls &legend)
{
    ActionSet &commands = editor.commands();
    commands.add({"board.next", Tr::tr("Select &Next Square"), {}, {{"]"}}, Menu::Edit, 30},
                 [&editor, &document] { selectNeighbor(editor, document, 1); });
    commands.add({"board.previous", Tr::tr("Select Pre&vious Square"), {}, {{"["}}, Menu::Edit, 30},
                 [&editor, &document] { selectNeighbor(editor, document, -1); });
    commands.add({"board.start", Tr::tr("&Start Here"), "flag", {{"S"}}, Menu::Kind, 20, {}, true},
                 [&document] { startAtSelection(document); });
    commands.addToggle({"board.reverse", Tr::tr("&Reverse Route"), "reverse", {{"R"}}, Menu::Kind, 20, {}, true}, false,
                       [&document](bool reversed) { setReversed(document, reversed); });
    commands.addToggle({"board.offPath", Tr::tr("&Off the Path"), "off-path", {{"H"}}, Menu::Kind, 20, {}, true}, false,
                       [&document](bool off) { setSelectionOnPath(document, !off); });
    commands.add({"board.retype", Tr::tr("Re&type as the Chosen Entry"), {}, {{"T"}}, Menu::Kind, 20},
                 [&document, &legend] { retypeSelection(document, legend, legend.chosenIndex()); });
    commands.add({"board.earlier", Tr::tr("Move &Earlier"), "up", {{"PgUp"}}, Menu::Kind, 30},
                 [&document] { shiftSelectionInOrder(document, -1); });
    commands.add({"board.later", Tr::tr("Move &Later"), "down", {{"PgDown"}}, Menu::Kind, 30},
                 [&document] { shiftSelectionInOrder(document, 1); });
    commands.add(
        {"board.backAndForth", Tr::tr("Order Back and &Forth"), "back-and-forth", {}, Menu::Kind, 30, {}, true},
        [&document] { orderBackAndForth(document); });
    commands.add({"board.unpin", Tr::tr("&Unpin Order"), "unpin", {{"U"}}, Menu::Kind, 30},
                 [&document] { releaseOrder(document); });
}

void addBoardFileCommands(CanvasEditor &editor, BoardDocument &document)
{
    ActionSet &commands = editor.commands();
    const auto addImage = [&](const QString &id, const QString &text, QString Board::*image) {
        commands.add({id, text, {}, {}, Menu::Kind, 40}, [&editor, &document, text, image] {
            const QString path =
                askOpenPath(editor.window(), plainName(text), boardImageFilters(), document.board().*image);
            if (!path.isEmpty())
                setBoardImage(document, image, path);
        });
    };
    addImage("board.usePointMap", Tr::tr("Use Po&int Map…"), &Board::pointMap);
    addImage("board.useBackdrop", Tr::tr("Use &Backdrop…"), &Board::backdrop);
    commands.add({"board.useLegend", Tr::tr("Use Le&gend…"), {}, {}, Menu::Kind, 40}, [&editor, &document] {
        const QString path =
            askOpenPath(editor.window(), Tr::tr("Use Legend"), legendFilters(), document.board().legend);
        if (!path.isEmpty())
            setBoardLegend(document, path);
    });
    commands.add({"board.exportPointMap", Tr::tr("Export Point &Map…"), {}, {}, Menu::File, 40},
                 [&editor, &document] { exportPointMap(editor.window(), document); });
}

void updateBoardCommands(const ActionSet &commands, const BoardDocument &document, const LegendControls &legend)
{
    const BoardResult &result = document.result();
    const std::vector<int> &selection = document.selection();
    const auto enable = [&commands](std::initializer_list<const char *> ids, bool enabled) {
        for (const char *id : ids)
            commands.find(id)->setEnabled(enabled);
    };
    const bool anyOnPath = std::ranges::any_of(selection, [&](int square) { return result.squares[square].onPath; });
    enable({"edit.cut", "edit.copy", "edit.duplicate", "edit.delete", "edit.deselect", "board.offPath"},
           !selection.empty());
    enable({"board.start"}, selection.size() == 1);
    enable({"board.retype"}, !selection.empty() && legend.chosen() != nullptr);
    enable({"board.earlier", "board.later"}, anyOnPath);
    enable({"board.next", "board.previous", "board.backAndForth", "board.play"}, !result.path.empty());
    enable({"board.unpin"}, !document.board().order.empty());
    commands.find("board.reverse")->setChecked(document.board().options.reverse);
    commands.find("board.offPath")->setChecked(!selection.empty() && !anyOnPath);
}

} // namespace

void addBoardCommands(CanvasEditor &editor, BoardDocument &document, LegendControls &legend)
{
    addBoardEditCommands(editor, document);
    addRouteCommands(editor, document, legend);
    addBoardFileCommands(editor, document);
    const auto update = [&editor, &document, &legend] { updateBoardCommands(editor.commands(), document, legend); };
    QObject::connect(&document, &Document::changed, &legend, update);
    QObject::connect(&document, &BoardDocument::selectionChanged, &legend, update);
    QObject::connect(&legend, &LegendControls::changed, &legend, update);
    update();
}

} // namespace tw
