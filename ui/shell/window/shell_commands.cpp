#include "ui/shell/window/shell_commands.h"

#include "core/base/tr.h"
#include "core/project/check.h"
#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/document/history_cap.h"
#include "ui/shell/export/export_controller.h"
#include "ui/shell/import/importing.h"
#include "ui/shell/pages/command_finder.h"
#include "ui/shell/pages/examples.h"
#include "ui/shell/pages/help.h"
#include "ui/shell/pages/preferences.h"
#include "ui/shell/pages/welcome_page.h"
#include "ui/shell/saving.h"
#include "ui/shell/window/main_window.h"
#include "ui/shell/window/typing_keys.h"

#include <QDir>
#include <QMenu>

namespace tw {
namespace {

std::function<void()> afterCommit(const std::function<void()> &run)
{
    return [run] {
        commitFocusedField();
        run();
    };
}

void openFromDialog(MainWindow &window)
{
    Workspace &workspace = window.workspace();
    QStringList filters;
    QStringList everything;
    for (const DocumentKind &kind : workspace.kinds()) {
        if (!kind.createEditor || kind.endings.isEmpty())
            continue;
        QStringList patterns;
        for (const QString &ending : kind.endings)
            patterns << '*' + ending;
        filters << fileFilter(kind.filterName, patterns);
        everything << patterns;
    }
    filters << fileFilter(Tr::tr("Files of other editors"), importPatterns());
    everything << importPatterns();
    everything.removeDuplicates();
    filters.prepend(fileFilter(Tr::tr("All that Tilewright opens"), everything));
    const std::shared_ptr<Document> active = workspace.activeDocument();
    const QString start = active && !active->isUntitled() ? QFileInfo(active->path()).path() : QString();
    window.open(askOpenPaths(&window, Tr::tr("Open"), filters, start));
}

void checkFolder(MainWindow &window)
{
    const QString folder = askFolder(&window, Tr::tr("Check a Folder"));
    if (folder.isEmpty())
        return;
    Workspace &workspace = window.workspace();
    const QString name = QFileInfo(folder).fileName();
    workspace.jobs().start(
        &window, Tr::tr("Checking %1").arg(name),
        [folder](Progress &progress) {
            const Diagnostics found = checkPaths({{folder}}, progress);
            return progress.isCancelled() ? std::nullopt : std::optional(found);
        },
        [&workspace, name](const std::optional<Diagnostics> &found) {
            if (found)
                workspace.report((found->empty() ? Tr::tr("No problems found in %1") : Tr::tr("Checked %1")).arg(name),
                                 *found);
        });
}

/// A submenu that is filled each time it opens.
template <typename Owner>
void addLiveMenu(Owner &owner, const ActionSpec &spec, const std::function<void(QMenu &)> &fill)
{
    auto *menu = new QMenu(&owner);
    owner.commands().add(spec, [] {})->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
}

void fillRecentMenu(QMenu &menu, MainWindow &window)
{
    for (const QString &path : recentFiles())
        menu.addAction(plainCaption(QDir::toNativeSeparators(path)), &menu, [&window, path] { window.open({path}); });
    const bool hasFiles = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(Tr::tr("Clear the List"), &menu, clearRecentFiles)->setEnabled(hasFiles);
}

StartActions addFileCommands(MainWindow &window)
{
    ActionSet &commands = window.commands();
    Workspace &workspace = window.workspace();
    StartActions starters;
    for (const DocumentKind &kind : workspace.kinds()) {
        if (!kind.createNew)
            continue;
        starters.making << commands.add({kind.id + ".new", kind.newText, kind.icon, kind.newKeys, Menu::File, 10}, [&] {
            if (const std::shared_ptr<Document> document = kind.createNew(workspace, &window))
                workspace.show(document);
        });
    }
    starters.opening << commands.add({"file.open", Tr::tr("&Open…"), "open", {{"Ctrl+O"}}, Menu::File, 20, {}, true},
                                     [&] { openFromDialog(window); });
    starters.opening << commands.add(
        {"file.import", Tr::tr("I&mport from Tiled, LDtk or Aseprite…"), "import", {}, Menu::File, 20},
        [&] { importFromDialog(window); });
    addLiveMenu(window, {"file.recent", Tr::tr("Open &Recent"), {}, {}, Menu::File, 20},
                [&](QMenu &menu) { fillRecentMenu(menu, window); });
    for (const Example &example : examples()) {
        commands.add({"example." + example.id, example.title, {}, {}, Menu::File, 20, Tr::tr("Open Exam&ple")},
                     [&workspace, id = example.id] { openExample(workspace, id); });
    }
    for (const DocumentKind &kind : workspace.kinds()) {
        for (const GlobalCommand &command : kind.commands) {
            QAction *action = commands.add(command.spec, [&] { command.run(workspace, &window); });
            // The welcome page has those that open something.
            if (command.spec.menu == Menu::File && command.spec.section == 20 && !command.spec.icon.isEmpty())
                starters.opening << action;
        }
    }
    commands.add({"file.check", Tr::tr("Chec&k a Folder…"), {}, {}, Menu::File, 70},
                 [&window] { checkFolder(window); });
    commands.add({"file.quit", Tr::tr("&Quit"), {}, {{"Ctrl+Q"}}, Menu::File, 90}, [&window] { window.close(); })
        ->setMenuRole(QAction::QuitRole);
    starters.making << commands.add(
        {"help.firstLevel", Tr::tr("A &First Level in Ten Minutes"), "help", {}, Menu::Help, 10},
        [&window] { showManual(&window, "docs/first-level.md"); });
    return starters;
}

bool canUndoIn(const QUndoGroup &group)
{
    return group.canUndo() && group.activeStack()->index() > forgottenSteps(*group.activeStack());
}

void addUndoCommands(MainWindow &window)
{
    QUndoGroup &group = window.workspace().undoGroup();
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    for (const QKeySequence &keys : {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}) {
        if (!redoKeys.contains(keys))
            redoKeys << keys;
    }
    QAction *undo = window.commands().add(
        {"edit.undo", Tr::tr("&Undo"), "undo", QKeySequence::keyBindings(QKeySequence::Undo), Menu::Edit, 10, {}, true},
        [&group] { group.undo(); }, [&group] { return canUndoIn(group); });
    QAction *redo = window.commands().add(
        {"edit.redo", Tr::tr("&Redo"), "redo", redoKeys, Menu::Edit, 10, {}, true}, [&group] { group.redo(); },
        [&group] { return group.canRedo(); });
    const auto update = [&group, undo, redo] {
        undo->setText(canUndoIn(group) ? Tr::tr("&Undo %1").arg(plainCaption(group.undoText())) : Tr::tr("&Undo"));
        redo->setText(group.canRedo() ? Tr::tr("&Redo %1").arg(plainCaption(group.redoText())) : Tr::tr("&Redo"));
    };
    QObject::connect(&group, &QUndoGroup::indexChanged, undo, update);
    QObject::connect(&group, &QUndoGroup::canUndoChanged, undo, update);
    update();
}

void addSettingsAndHelpCommands(MainWindow &window)
{
    ActionSet &commands = window.commands();
    const auto preferences = [&window](bool atShortcuts) {
        std::vector<CommandScope> scopes{{&window.commands()}};
        for (Editor *editor : window.tabs().editors())
            scopes.push_back({&editor->commands(), window.workspace().kind(editor->document()->kind())->menu});
        showPreferences(&window, scopes, atShortcuts);
    };
    commands
        .add({"edit.preferences", Tr::tr("Pr&eferences…"), "settings", {{"Ctrl+,"}}, Menu::Edit, 90},
             [preferences] { preferences(false); })
        ->setMenuRole(QAction::PreferencesRole);
    commands.add({"edit.shortcuts", Tr::tr("&Keyboard Shortcuts…"), {}, {}, Menu::Edit, 90},
                 [preferences] { preferences(true); });
    commands.add({"view.findCommand", Tr::tr("Find a &Command…"), "search", {{"Ctrl+Shift+P"}}, Menu::View, 90},
                 [&window] {
                     if (QAction *chosen = findCommand(&window, window.activeCommands(), window.kindMenuTitle()))
                         chosen->trigger();
                 });
    commands.add({"help.manual", Tr::tr("&Manual"), "help", {{"F1"}}, Menu::Help, 10},
                 [&window] { showManual(&window, "README.md"); });
    commands.add({"help.keys", Tr::tr("&Keys and Mouse"), {}, {}, Menu::Help, 10},
                 [&window] { showManual(&window, "docs/shortcuts.md"); });
    commands
        .add({"help.about", Tr::tr("&About Tilewright"), "info", {}, Menu::Help, 20}, [&window] { showAbout(&window); })
        ->setMenuRole(QAction::AboutRole);
}

void addExportCommands(Editor &editor, const Tabs &tabs)
{
    const ExportFormats formats = editor.document()->exportFormats();
    if (formats.empty())
        return;
    ActionSet &commands = editor.commands();
    auto *exports = new ExportController(editor.document(), &editor);
    QObject::connect(&tabs, &Tabs::editorClosing, exports,
                     [&editor, exports](const Editor *closing, const std::vector<std::shared_ptr<Document>> &staying) {
                         if (closing == &editor)
                             exports->close(staying);
                     });
    commands.add({"file.export", Tr::tr("&Export"), "export", {{"Ctrl+E"}}, Menu::File, 40, {}, true},
                 afterCommit([exports] { exports->exportAgain(); }));
    commands.add({"file.exportAs", Tr::tr("E&xport As…"), {}, {{"Ctrl+Shift+E"}}, Menu::File, 40},
                 afterCommit([exports] { exports->exportAs(); }));
    for (const ExportFormat *format : formats.size() > 1 ? formats : ExportFormats()) {
        commands.add({"file.export." + format->id, format->name() + "…", {}, {}, Menu::File, 40, Tr::tr("Export To")},
                     afterCommit([exports, format] { exports->exportIn(*format); }));
    }
    commands.addSwitch(
        {"file.exportOnChange", Tr::tr("Export on C&hange"), {}, {}, Menu::File, 40},
        [exports] { return exports->isFollowing(); }, [exports](bool on) { exports->setFollowing(on); });
}

} // namespace

StartActions addShellCommands(MainWindow &window)
{
    addUndoCommands(window);
    addSettingsAndHelpCommands(window);
    return addFileCommands(window);
}

void addDocumentCommands(MainWindow &window, Editor &editor)
{
    ActionSet &commands = editor.commands();
    Document &document = *editor.document();
    Tabs &tabs = window.tabs();
    if (!document.saveTypes().empty()) {
        commands.add({"file.save", Tr::tr("&Save"), "save", {{"Ctrl+S"}}, Menu::File, 30, {}, true},
                     afterCommit([&] { saveDocument(&window, document); }));
        commands.add({"file.saveAs", Tr::tr("Save &As…"), {}, {{"Ctrl+Shift+S"}}, Menu::File, 30},
                     afterCommit([&] { saveDocumentAs(&window, document); }));
    }
    commands.add({"file.saveAll", Tr::tr("Sa&ve All"), {}, {}, Menu::File, 30}, afterCommit([&] {
                     for (const Editor *each : QList(tabs.editors())) {
                         if (each->document()->hasUnsavedWork() && !saveDocument(&window, *each->document()))
                             return tabs.showDocument(each->document());
                     }
                 }));
    addExportCommands(editor, tabs);
    // Deferred, since closing the tab destroys the running action.
    commands.add({"file.close", Tr::tr("&Close"), {}, {{"Ctrl+W"}}, Menu::File, 80}, afterCommit([&] {
                     QTimer::singleShot(0, &tabs, [&tabs, closing = QPointer(&editor)] {
                         if (closing)
                             tabs.closeEditor(closing);
                     });
                 }));
    addLiveMenu(editor, {"view.panels", Tr::tr("&Panels"), {}, {}, Menu::View, 80},
                [&window](QMenu &menu) { menu.addActions(window.docks().toggles()); });
    commands.add({"view.resetLayout", Tr::tr("&Reset Layout"), {}, {}, Menu::View, 80},
                 [&window] { window.docks().resetLayout(); });
    commands.add({"view.nextTab", Tr::tr("Ne&xt Tab"), {}, {{"Ctrl+Tab"}}, Menu::View, 85}, [&tabs] { tabs.cycle(1); });
    commands.add({"view.previousTab", Tr::tr("Previous Ta&b"), {}, {{"Ctrl+Shift+Tab"}}, Menu::View, 85},
                 [&tabs] { tabs.cycle(-1); });

    const auto remember = [&document] {
        if (!document.isUntitled() && recentFiles().value(0) != document.path())
            addRecentFile(document.path());
    };
    remember();
    QObject::connect(&document, &Document::stateChanged, &editor, [&document, remember] {
        if (!document.isModified())
            remember();
    });
}

} // namespace tw
