#include "ui/tile/pack/file_dialogs.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/script/art_mentions.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/pack/pack_files.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/tile/pack/pack_changes.h"
#include "ui/tile/pack/usage_dialogs.h"
#include "ui/tile/tile_batches.h"

#include <QDialog>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>

namespace tw {
namespace {

struct NameQuestion {
    QString title;
    QString action;
    QString hint;
    QString name;
};

/// Asks again, with the cause, until `use` takes the name. False on Cancel, or if the name stays the same.
bool askForName(QWidget *window, const NameQuestion &question, const std::function<Status(const QString &)> &use)
{
    QString name = question.name;
    for (QString refusal;;) {
        QDialog dialog(window);
        auto *field = new QLineEdit(name);
        field->setMinimumWidth(340);
        field->setSelection(static_cast<int>(name.lastIndexOf('/') + 1), static_cast<int>(name.size()));
        auto *form = new QFormLayout;
        form->addRow(Tr::tr("Name"), field);
        if (!refusal.isEmpty() || !question.hint.isEmpty())
            form->addRow(refusal.isEmpty() ? hintLabel(question.hint) : plainLabel(refusal));
        field->setFocus();
        if (!runDialog(dialog, question.title, form, question.action) || field->text().trimmed() == question.name)
            return false;
        name = field->text().trimmed();
        const Status used = use(name);
        if (used)
            return true;
        refusal = capitalized(describe(used.error()));
    }
}

void followRenamedFiles(Workspace &workspace, const QString &from, const QString &to)
{
    for (const std::shared_ptr<Document> &document : workspace.documents()) {
        if (!(document->path() + '/').startsWith(from + '/'))
            continue;
        const QString path = to + document->path().sliced(from.size());
        if (document->isModified())
            document->markDiffering(path, document->diskDigest());
        else
            document->markSaved(path, document->diskDigest());
    }
}

void trashAndCloseTabs(Workspace &workspace, const QStringList &paths, const QString &summary)
{
    const Diagnostics failures = workspace.jobs().wait(Tr::tr("Move to the Trash"), [&] { return moveToTrash(paths); });
    reportPackChange(workspace, failures.empty() ? summary : Tr::tr("Not everything was moved to the trash"), failures);
    for (const std::shared_ptr<Document> &document : workspace.documents()) {
        const bool isGone = !document->isUntitled() && !QFileInfo::exists(document->path());
        if (!isGone || document->kind() != u"tile" || document->isModified())
            continue;
        // Later, since this command may be one of that tab's own.
        QMetaObject::invokeMethod(
            document.get(), [closing = document.get()] { emit closing->workspace().closeRequested(closing); },
            Qt::QueuedConnection);
    }
}

} // namespace

void askRenameArt(Workspace &workspace, QWidget *window, const QString &dataFolder, const QString &path)
{
    if (!settleUnsavedTiles(workspace, window, {dataFolder}))
        return;
    const QString from = QDir(dataFolder).relativeFilePath(path);
    const QString ending = QFileInfo(path).isDir() ? QString() : from.right(4);
    QString to;
    ArtRename done;
    const auto rename = [dataFolder](const QString &old, const QString &wanted) {
        return planArtRename(dataFolder, old, wanted).and_then([](const ArtRename &plan) {
            return applyArtRename(plan).map([&] { return plan; });
        });
    };
    const NameQuestion question{
        Tr::tr("Rename Art"), Tr::tr("Rename"),
        Tr::tr("Every tile that uses it is mended. Change the folders to move it to another group or pack."),
        from.section('/', 1).chopped(ending.size())};
    const auto use = [&](const QString &name) -> Status {
        const QString parts = QString(name).replace('\\', '/');
        for (const QString &part : parts.split('/'))
            TW_TRY(checkPackName(part));
        to = from.section('/', 0, 0) + '/' + parts + (hasEnding(parts, u".png") ? QString() : ending);
        const Result<ArtRename> renamed = workspace.jobs().wait(question.title, [&] { return rename(from, to); });
        TW_TRY(renamed);
        done = *renamed;
        return {};
    };
    if (!askForName(window, question, use))
        return;
    reportPackChange(workspace,
                     Tr::tr("Renamed %1, and mended %n tile(s)", nullptr, static_cast<int>(done.tiles.size()))
                         .arg(QFileInfo(path).fileName()),
                     scriptLinesNaming(dataFolder, done.from), [=] {
                         const Result<ArtRename> undone = rename(to, from);
                         return undone ? Diagnostics() : Diagnostics{undone.error()};
                     });
}

void askRenameTiles(Workspace &workspace, QWidget *window, const QString &path)
{
    const QString name = QFileInfo(path).isDir() ? QFileInfo(path).fileName() : documentStem(path);
    const QString from = canonicalPath(path);
    const auto use = [&](const QString &wanted) {
        return renameInPack(path, wanted).map([&](const QString &to) { followRenamedFiles(workspace, from, to); });
    };
    if (askForName(window, {Tr::tr("Rename"), Tr::tr("Rename"), {}, name}, use))
        reportPackChange(workspace, Tr::tr("Renamed %1").arg(name));
}

void duplicatePackFiles(Workspace &workspace, const QStringList &paths)
{
    QStringList names;
    const Diagnostics failures = workspace.jobs().wait(Tr::tr("Copying"), [&]() -> Diagnostics {
        for (const QString &path : paths) {
            const Result<QString> copy = duplicateInPack(path);
            if (!copy)
                return {copy.error()};
            names << QFileInfo(*copy).fileName();
        }
        return {};
    });
    reportPackChange(workspace,
                     names.size() == 1 ? Tr::tr("Made %1").arg(names.first())
                                       : Tr::tr("Made %n duplicate(s)", nullptr, static_cast<int>(names.size())),
                     failures);
}

void askNewFolder(Workspace &workspace, QWidget *window, const QString &parent)
{
    QString path;
    const auto use = [&](const QString &name) -> Status {
        TW_TRY(checkPackName(name));
        path = resolveIgnoringCase(parent, {name});
        if (QFileInfo::exists(path))
            return fail(path, Tr::tr("this name exists already"), Tr::tr("choose another"));
        if (!QDir().mkpath(path))
            return fail({}, Tr::tr("cannot make the folder %1").arg(QDir::toNativeSeparators(path)));
        return {};
    };
    if (askForName(
            window,
            {Tr::tr("New Folder"), Tr::tr("Create"), Tr::tr("It is made in %1.").arg(QFileInfo(parent).fileName()), {}},
            use))
        reportPackChange(workspace, Tr::tr("Made %1").arg(QFileInfo(path).fileName()));
}

void askMoveToTrash(Workspace &workspace, QWidget *window, const QString &dataFolder, const QStringList &paths)
{
    const bool areTiles = isInsideFolder(paths.first(), tilesFolder(dataFolder)) ||
                          isInsideFolder(paths.first(), workbenchFolder(dataFolder));
    const std::optional<QStringList> users = areTiles ? QStringList() : findTilesUsing(workspace, dataFolder, paths);
    if (!users)
        return;
    const QString what = paths.size() == 1 ? QFileInfo(paths.first()).fileName()
                                           : Tr::tr("%n item(s)", nullptr, static_cast<int>(paths.size()));
    const QString effect = areTiles           ? Tr::tr("A tile's PNG goes with it.")
                           : users->isEmpty() ? Tr::tr("No tile uses this art.")
                                              : Tr::tr("%n tile(s) will miss this art and no longer build.", nullptr,
                                                       static_cast<int>(users->size()));
    if (ask(window, Tr::tr("Move %1 to the trash?").arg(what), effect, {Tr::tr("Move to the Trash")}) == 0)
        trashAndCloseTabs(workspace, paths, Tr::tr("Moved %1 to the trash").arg(what));
}

void askClearWorkbench(Workspace &workspace, QWidget *window, const QString &dataFolder)
{
    const QString folder = workbenchFolder(dataFolder);
    QStringList paths;
    for (const QString &name : QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot))
        paths << joinPath(folder, name);
    if (paths.isEmpty()) {
        workspace.announce(Tr::tr("The Workbench is empty"));
        return;
    }
    const auto tiles = static_cast<int>(listFiles(folder, Depth::Recursive, tileFileEnding).size());
    if (ask(window, Tr::tr("Clear the Workbench?"),
            Tr::tr("All that is on it, with %n tile(s), moves to the trash. The Tiles folder stays as it is.", nullptr,
                   tiles),
            {Tr::tr("Move to the Trash")}) == 0)
        trashAndCloseTabs(workspace, paths, Tr::tr("Cleared the Workbench"));
}

} // namespace tw
