#include "ui/tile/pack/pack_commands.h"

#include "core/base/tr.h"
#include "ui/tile/pack/file_dialogs.h"
#include "ui/tile/pack/usage_dialogs.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace tw {

void addPackCommands(Editor &editor, PackPanel &panel, PackContent content)
{
    const bool art = content == PackContent::Art;
    Workspace &workspace = editor.workspace();
    const ActionSet::Condition hasPack = [&panel] { return !panel.dataFolder().isEmpty(); };
    const ActionSet::Condition hasAny = [&panel] { return panel.chosenCount() > 0; };
    const ActionSet::Condition hasOne = [&panel] { return panel.chosenCount() == 1; };
    const auto add = [&](const char *id, const QString &text, const char *icon, const ActionSet::Condition &enabledWhen,
                         const std::function<void()> &run) {
        const auto runInSight = [&panel, run] {
            panel.bringForward();
            run();
        };
        return editor.commands().add({QString(art ? "tiles.art." : "tiles.") + id,
                                      text,
                                      icon,
                                      {},
                                      Menu::Kind,
                                      art ? 50 : 60,
                                      art ? Tr::tr("Art in the Library") : Tr::tr("Tiles and Folders")},
                                     runInSight, enabledWhen);
    };
    if (art) {
        panel.addToContextMenu(
            {add("whereUsed", Tr::tr("Where Used…"), "search", hasAny,
                 [&] { showWhereUsed(workspace, editor.window(), panel.dataFolder(), panel.chosenPaths()); }),
             add("unused", Tr::tr("Unused Art…"), "", hasPack,
                 [&] { showUnusedArt(workspace, editor.window(), panel.dataFolder()); })});
    }
    const auto rename = [&, art] {
        if (art)
            askRenameArt(workspace, editor.window(), panel.dataFolder(), panel.chosenPaths().first());
        else
            askRenameTiles(workspace, editor.window(), panel.chosenPaths().first());
    };
    const auto reveal = [&] {
        const QFileInfo chosen(panel.chosenPaths().value(0, panel.shownFolder()));
        QDesktopServices::openUrl(QUrl::fromLocalFile(chosen.isDir() ? chosen.filePath() : chosen.path()));
    };
    panel.addToContextMenu(
        {add("rename", art ? Tr::tr("Rename Art…") : Tr::tr("Rename…"), "", hasOne, rename),
         add("duplicate", art ? Tr::tr("Duplicate Art") : Tr::tr("Duplicate in Its Folder"), "duplicate", hasAny,
             [&] { duplicatePackFiles(workspace, panel.chosenPaths()); }),
         add("newFolder", art ? Tr::tr("New Pack or Group…") : Tr::tr("New Folder…"), "add", hasPack,
             [&] { askNewFolder(workspace, editor.window(), panel.shownFolder()); }),
         add("reveal", art ? Tr::tr("Show Art in the File Manager") : Tr::tr("Show in the File Manager"), "open",
             hasPack, reveal)});
    QList<QAction *> removals{
        add("trash", art ? Tr::tr("Move Art to the Trash…") : Tr::tr("Move to the Trash…"), "delete", hasAny,
            [&] { askMoveToTrash(workspace, editor.window(), panel.dataFolder(), panel.chosenPaths()); })};
    if (!art)
        removals << add("clearWorkbench", Tr::tr("Clear Workbench…"), "", hasPack,
                        [&] { askClearWorkbench(workspace, editor.window(), panel.dataFolder()); });
    panel.addToContextMenu(removals);
}

} // namespace tw
