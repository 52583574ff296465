#include "ui/tile/tile_batches.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/project/outcomes.h"
#include "core/tile/data_folder.h"
#include "core/tile/file_copies.h"
#include "core/tile/tile_export.h"
#include "core/tile/tile_renderer.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/shell/saving.h"
#include "ui/tile/pack/pack_changes.h"
#include "ui/tile/panels/folder_field.h"

#include <QDialog>
#include <QDir>
#include <QFormLayout>
#include <QListWidget>
#include <QTimer>

#include <algorithm>

namespace tw {
namespace {

/// The same place on the other side. What gather left without a pack goes back into the only pack there is.
QString mirroredFolder(const QString &folder, const QString &dataFolder, Transfer way)
{
    const bool back = way == Transfer::BackToTiles;
    const QDir from(back ? workbenchFolder(dataFolder) : tilesFolder(dataFolder));
    QDir to(back ? tilesFolder(dataFolder) : workbenchFolder(dataFolder));
    const QString relative = isInsideFolder(folder, from.path()) ? from.relativeFilePath(folder) : QString(".");
    const QStringList packs = to.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    if (back && packs.size() == 1 && !to.exists(relative.section('/', 0, 0)))
        to.cd(packs.first());
    return QDir::cleanPath(to.filePath(relative));
}

void listCopies(QListWidget &list, QLabel &summary, std::vector<FileCopy> copies, const QString &from)
{
    using enum FileCopy::Effect;
    std::ranges::sort(copies, {}, [](const FileCopy &copy) { return std::pair(copy.effect != Replaces, copy.source); });
    const QIcon replaces = themedIcon("warning");
    const QIcon adds = themedIcon("add");
    list.clear();
    for (const FileCopy &copy : copies) {
        const QString name = QDir::toNativeSeparators(QDir(from).relativeFilePath(copy.source));
        if (copy.effect != ChangesNothing)
            new QListWidgetItem(copy.effect == Adds ? adds : replaces,
                                (copy.effect == Adds ? Tr::tr("Adds %1") : Tr::tr("Replaces %1")).arg(name), &list);
    }
    const auto count = [&](FileCopy::Effect effect) { return std::ranges::count(copies, effect, &FileCopy::effect); };
    summary.setText(Tr::tr("To replace: %1 · To add: %2 · Already the same: %3")
                        .arg(count(Replaces))
                        .arg(count(Adds))
                        .arg(count(ChangesNothing)));
}

/// Gives what was listed when the user agreed.
std::vector<FileCopy> confirmCopies(Jobs &jobs, QWidget *window, const QStringList &tiles, const QString &from,
                                    const QString &suggested, const QString &title)
{
    QDialog dialog(window);
    auto *form = new QFormLayout;
    auto *target = new FolderField(Tr::tr("Copy to"), suggested);
    auto *list = new QListWidget;
    QLabel *summary = plainLabel({});
    list->setUniformItemSizes(true);
    list->setAccessibleName(title);
    form->addRow(Tr::tr("Copy to"), target);
    form->addRow(list);
    form->addRow(summary);
    std::vector<FileCopy> copies;
    QString listedFor;
    const auto update = [&] {
        listedFor = target->folder();
        copies = jobs.wait(title, [&, to = listedFor](Progress &) {
            return to.isEmpty() ? std::vector<FileCopy>() : planTileCopies(tiles, from, to);
        });
        listCopies(*list, *summary, copies, from);
    };
    QTimer pause;
    pause.setSingleShot(true);
    QObject::connect(&pause, &QTimer::timeout, list, update);
    QObject::connect(target, &FolderField::folderChanged, &pause, [&] { pause.start(200); });
    update();
    const bool agreed = runDialog(dialog, title, form, Tr::tr("Copy"));
    pause.stop();
    if (agreed && listedFor != target->folder())
        return confirmCopies(jobs, window, tiles, from, target->folder(), title);
    return agreed ? copies : std::vector<FileCopy>();
}

/// Takes the tiles that do not build out of the list, unless the user wants them. False on Cancel.
bool settleBrokenTiles(Workspace &workspace, QWidget *window, const QString &dataFolder, QStringList &tiles)
{
    std::vector<Diagnostics> found(tiles.size());
    const AssetLibraries libraries(dataFolder, workspace.sprites());
    const bool checked = workspace.jobs().wait(Tr::tr("Checking the tiles"), [&](Progress &progress) {
        workspace.sprites()->dropChanged();
        progress.addSteps(tiles.size());
        parallelFor(tiles.size(), 0, [&](qsizetype index) {
            if (!progress.isCancelled())
                found[index] = checkTileFile(tiles.at(index), libraries);
            progress.advance();
        });
        return !progress.isCancelled();
    });
    QStringList sound;
    Diagnostics errors;
    for (qsizetype index = 0; index < tiles.size(); ++index) {
        if (hasErrors(found[index]))
            errors.push_back(*std::ranges::find(found[index], Severity::Error, &Diagnostic::severity));
        else
            sound << tiles[index];
    }
    if (!checked || errors.empty())
        return checked;
    QStringList causes;
    for (const Diagnostic &cause : oneMessageACause(errors))
        causes << describe(cause);
    const int answer = ask(window, Tr::tr("%n tile(s) cannot be built", nullptr, static_cast<int>(errors.size())),
                           causes.mid(0, 4).join("\n\n"), {Tr::tr("Leave Them Out"), Tr::tr("Copy Them Too")});
    if (answer == 0)
        tiles = sound;
    return answer >= 0;
}

} // namespace

bool settleUnsavedTiles(Workspace &workspace, QWidget *window, const QStringList &inputs)
{
    std::vector<std::shared_ptr<Document>> unsaved = workspace.documents();
    std::erase_if(unsaved, [&](const std::shared_ptr<Document> &document) {
        return document->kind() != u"tile" || !document->isModified() || document->isUntitled() ||
               std::ranges::none_of(inputs,
                                    [&](const QString &input) { return isInsideFolder(document->path(), input); });
    });
    if (unsaved.empty())
        return true;
    QStringList names;
    for (const std::shared_ptr<Document> &document : unsaved)
        names << document->title();
    const int answer = ask(window, Tr::tr("Save the changes to %1 first?").arg(QLocale().createSeparatedList(names)),
                           Tr::tr("Otherwise the files are used as they are on disk."),
                           {Tr::tr("Save"), Tr::tr("Go On Without Saving")});
    return answer == 1 || (answer == 0 && std::ranges::all_of(unsaved, [&](const auto &document) {
                               return saveDocument(window, *document);
                           }));
}

void askTransfer(Workspace &workspace, QWidget *window, const QStringList &inputs, const QString &dataFolder,
                 Transfer way)
{
    if (!settleUnsavedTiles(workspace, window, inputs))
        return;
    const QString title = way == Transfer::ToWorkbench ? Tr::tr("Send to Workbench") : Tr::tr("Copy Back to Tiles");
    Outcome search;
    QStringList tiles;
    for (const TileInput &input : workspace.jobs().wait(title, [&] { return findTileFiles(inputs, search); }))
        tiles << input.path;
    // Before any are left out, which could change the folder that they have in common.
    const QString from = commonFolder(tiles);
    if (way == Transfer::BackToTiles && !settleBrokenTiles(workspace, window, dataFolder, tiles))
        return;
    if (tiles.isEmpty()) {
        workspace.report(Tr::tr("Nothing was copied"), search.diagnostics);
        return;
    }
    const std::vector<FileCopy> copies =
        confirmCopies(workspace.jobs(), window, tiles, from, mirroredFolder(from, dataFolder, way), title);
    if (copies.empty())
        return;
    QStringList targets;
    for (const FileCopy &copy : copies) {
        if (copy.effect != FileCopy::Effect::ChangesNothing)
            targets << copy.target;
    }
    changePackFiles(
        workspace, title, targets, [&](Progress &progress) { return copyFiles(copies, progress); },
        [](int count) { return Tr::tr("Copied %n file(s)", nullptr, count); });
}

} // namespace tw
