#include "ui/board/board_commands.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/board/squares/square_links.h"
#include "ui/board/board_exports.h"
#include "ui/board/panels/board_properties.h"
#include "ui/board/square_actions.h"
#include "ui/common/dialogs.h"
#include "ui/fields/type_editor.h"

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
        workspace.jobs().wait(Tr::tr("Exporting %1").arg(name), pointMapExporter(document, target));
    document.notices().close("export");
    if (failures.empty())
        workspace.announce(Tr::tr("Exported %1").arg(name));
    else
        document.notices().show(
            {"export", Notice::Tone::Error, Tr::tr("Not exported. %1").arg(describe(failures.front()))});
}

/// Starts at the selected square's type, which is described if it was not.
void editSquareTypes(QWidget *window, BoardDocument &document)
{
    TypeDraft draft(document.legendDocument()->legend(), isSquareKey, document.workspace().jobs(),
                    document.art().art()->cell);
    const SquareType *selected =
        document.selection().empty()
            ? nullptr
            : &document.result().typeOf(document.result().squares[document.selection().front()]);
    if (!TypeEditor(window, draft).run(selected != nullptr ? selected->name : QString()))
        return;
    BoardEdit edit = document.beginEdit();
    edit.applyRenames(draft.renames);
    const Board after = edit.finish();
    Legend legend = document.legendDocument()->legend();
    draft.applyTo(legend);
    if (legend == document.legendDocument()->legend())
        return;
    const QString text = Tr::tr("Edit Types");
    document.undoStack().beginMacro(text);
    document.legendDocument()->edit(document, text, legend);
    document.edit(text, after);
    document.undoStack().endMacro();
}

ActionSet::Condition whileSquaresSelected(const BoardDocument &document)
{
    return [&document] { return !document.selection().empty(); };
}

QList<QAction *> addBoardEditCommands(CanvasEditor &editor, BoardDocument &document)
{
    using enum StandardAction;
    ActionSet &commands = editor.commands();
    const ActionSet::Condition hasSelection = whileSquaresSelected(document);
    const auto cut = [&document] {
        copySelection(document);
        deleteSelection(document);
    };
    const auto paste = [&editor, &document] {
        const std::optional<QPointF> pointer = editor.canvas().pointerPosition();
        pasteSquares(document, pointer ? std::optional(pointer->toPoint()) : std::nullopt);
    };
    commands.add(standardAction(SelectAll), [&document] {
        std::vector<int> all(document.result().squares.size());
        std::iota(all.begin(), all.end(), 0);
        document.select(all);
    });
    commands.add(standardAction(Deselect), [&document] { document.select({}); }, hasSelection);
    return {commands.add(standardAction(Cut), cut, hasSelection),
            commands.add(
                standardAction(Copy), [&document] { copySelection(document); }, hasSelection),
            commands.add(standardAction(Paste), paste),
            commands.add(
                standardAction(Duplicate), [&document] { duplicateSelection(document); }, hasSelection),
            commands.add(standardAction(Delete), [&document] { deleteSelection(document); }, hasSelection)};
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

QList<QList<QAction *>> addRouteCommands(CanvasEditor &editor, BoardDocument &document, LegendControls &legend)
{
    ActionSet &commands = editor.commands();
    const auto hasPath = [&document] { return !document.result().path.empty(); };
    const auto hasRoute = [&document] { return !document.result().regions; };
    const auto anyOnPath = [&document, hasRoute] {
        return hasRoute() && std::ranges::any_of(document.selection(),
                                                 [&](int square) { return document.result().squares[square].onPath; });
    };
    const auto oneSelected = [&document, hasRoute] { return hasRoute() && document.selection().size() == 1; };
    commands.add(
        {"board.next", Tr::tr("Select &Next Square"), {}, {{"]"}}, Menu::Edit, 30},
        [&editor, &document] { selectNeighbor(editor, document, 1); }, hasPath);
    commands.add(
        {"board.previous", Tr::tr("Select Pre&vious Square"), {}, {{"["}}, Menu::Edit, 30},
        [&editor, &document] { selectNeighbor(editor, document, -1); }, hasPath);
    QList<QAction *> role;
    role << commands.add(
        {"board.start", Tr::tr("&Start Here"), "flag", {{"S"}}, Menu::Kind, 20, {}, true},
        [&document] { startAtSelection(document); }, oneSelected);
    role << commands.add(
        {"board.end", Tr::tr("End Here"), {}, {{"E"}}, Menu::Kind, 20}, [&document] { endAtSelection(document); },
        [&document, oneSelected] { return oneSelected() && document.board().options.routeKind() == RouteKind::Open; });
    const auto twoSelected = [&document] { return document.selection().size() == 2; };
    role << commands.addSwitch(
        {"board.linked", Tr::tr("Linked"), {}, {{"Shift+L"}}, Menu::Kind, 20},
        [&document, twoSelected] {
            return twoSelected() && areJoined(document.result(), document.selection()[0], document.selection()[1]);
        },
        [&document](bool linked) {
            const std::vector<int> ends = document.selection();
            linked ? setSquareLink(document, ends[0], ends[1], {}, false)
                   : removeSquareLink(document, ends[0], ends[1]);
        },
        twoSelected);
    commands.addSwitch(
        {"board.reverse", Tr::tr("&Reverse Route"), "reverse", {{"R"}}, Menu::Kind, 20, {}, true},
        [&document] { return document.board().options.reverse; },
        [&document](bool reversed) { setReversed(document, reversed); }, hasRoute);
    role << commands.addSwitch(
        {"board.offPath", Tr::tr("&Off the Path"), "off-path", {{"H"}}, Menu::Kind, 20, {}, true},
        [&document, anyOnPath] { return !document.result().regions && !document.selection().empty() && !anyOnPath(); },
        [&document](bool off) { setSelectionOnPath(document, !off); },
        [&document, hasRoute] { return hasRoute() && !document.selection().empty(); });
    role << commands.add(
        {"board.retype", Tr::tr("Re&type as the Chosen Entry"), {}, {{"T"}}, Menu::Kind, 20},
        [&document, &legend] { retypeSelection(document, legend, legend.chosenIndex()); },
        [&document, &legend] { return !document.selection().empty() && legend.chosen() != nullptr; });
    QList<QAction *> order;
    order << commands.add(
        {"board.earlier", Tr::tr("Move &Earlier"), "up", {{"PgUp"}}, Menu::Kind, 30},
        [&document] { shiftSelectionInOrder(document, -1); }, anyOnPath);
    order << commands.add(
        {"board.later", Tr::tr("Move &Later"), "down", {{"PgDown"}}, Menu::Kind, 30},
        [&document] { shiftSelectionInOrder(document, 1); }, anyOnPath);
    commands.add(
        {"board.backAndForth", Tr::tr("Order Back and &Forth"), "back-and-forth", {}, Menu::Kind, 30, {}, true},
        [&document] { orderBackAndForth(document); }, [hasPath, hasRoute] { return hasPath() && hasRoute(); });
    order << commands.add(
        {"board.unpin", Tr::tr("&Unpin Order"), "unpin", {{"U"}}, Menu::Kind, 30},
        [&document] { releaseOrder(document); }, [&document] { return !document.board().order.empty(); });
    return {role, order};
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
    commands.add({"board.editTypes", Tr::tr("Square Types…"), "settings", {}, Menu::Kind, 40},
                 [&editor, &document] { editSquareTypes(editor.window(), document); });
    commands.add(
        {"board.exportPointMap", Tr::tr("Export Point &Map…"), {}, {}, Menu::File, 40},
        [&editor, &document] { exportPointMap(editor.window(), document); },
        [&document] { return !document.result().regions; });
}

} // namespace

QList<QList<QAction *>> addBoardCommands(CanvasEditor &editor, BoardDocument &document, LegendControls &legend)
{
    const QList<QAction *> clipboard = addBoardEditCommands(editor, document);
    QList<QList<QAction *>> menu = addRouteCommands(editor, document, legend);
    addBoardFileCommands(editor, document);
    menu.append(clipboard);
    return menu;
}

} // namespace tw
