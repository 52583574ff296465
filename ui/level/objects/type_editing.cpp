#include "ui/level/objects/type_editing.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/level/file/level_file.h"
#include "core/level/objects/object_edits.h"
#include "core/project/project_file.h"
#include "ui/document/workspace.h"
#include "ui/fields/type_editor.h"
#include "ui/level/document/legend_choice.h"
#include "ui/level/document/shared_repaint.h"

#include <QFileInfo>

namespace tw {
namespace {

Level withRenames(Level level, const TypeRenames &renames)
{
    applyRenames(level, renames);
    return level;
}

/// The level files of the game that are not open, use the legend and have something to rename.
QStringList closedLevelsToRename(const LevelDocument &document, const LegendDocument &legend,
                                 const TypeRenames &renames)
{
    if (legend.isUntitled())
        return {};
    QStringList folders{QFileInfo(legend.path()).path()};
    if (!document.isUntitled())
        folders << QFileInfo(document.path()).path();
    if (const QString project = findProjectFile(folders.first()); !project.isEmpty())
        folders << QFileInfo(project).path();
    QStringList files = document.workspace().jobs().wait(Tr::tr("Looking through the game's levels"), [&] {
        QStringList found;
        for (const QString &folder : std::as_const(folders)) {
            for (const QString &file : listFiles(folder, Depth::Recursive, levelFileEnding))
                found << canonicalPath(file);
        }
        found.removeDuplicates();
        found.removeIf([&](const QString &file) {
            const Result<Level> level = readLevelFile(file);
            return !level || withRenames(*level, renames) == *level ||
                   canonicalPath(level->legendPath.isEmpty() ? legendPathFor(file) : level->legendPath) !=
                       legend.path();
        });
        return found;
    });
    files.removeIf([&document](const QString &file) { return document.workspace().find(file) != nullptr; });
    return files;
}

} // namespace

TypeRenames editLevelTypes(QWidget *window, const std::shared_ptr<LevelDocument> &level, const QString &type)
{
    const std::shared_ptr<LegendDocument> legend = level->legends().ofLevel().document();
    TypeDraft draft(legend->legend(), isReservedForObjects, level->workspace().jobs(), level->grid().cell);
    if (!TypeEditor(window, draft).run(type))
        return {};
    Workspace &workspace = level->workspace();
    const QStringList closed =
        draft.renames.empty() ? QStringList() : closedLevelsToRename(*level, *legend, draft.renames);
    // They open in tabs, ready to save. One that cannot has said why.
    for (const QString &file : closed)
        workspace.showFile(file, LevelDocument::kindId);
    workspace.show(level);

    KeyChange change{.text = Tr::tr("Edit Types"), .after = legend->legend()};
    draft.applyTo(change.after);
    std::vector<RepaintedLevel> renamed{{level, withRenames(level->level(), draft.renames)}};
    for (const std::shared_ptr<Document> &open : workspace.documents()) {
        const auto other = std::dynamic_pointer_cast<LevelDocument>(open);
        if (!other || other == level || other->legends().ofLevel().document() != legend)
            continue;
        if (Level after = withRenames(other->level(), draft.renames); after != other->level())
            renamed.push_back({other, std::move(after)});
    }
    if (renamed.size() == 1 && renamed.front().level == level->level())
        legend->edit(*level, change.text, change.after);
    else
        pushSharedRepaint(legend, change, renamed);
    return draft.renames;
}

} // namespace tw
