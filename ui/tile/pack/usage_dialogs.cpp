#include "ui/tile/pack/usage_dialogs.h"

#include "core/base/tr.h"
#include "core/tile/pack/pack_files.h"
#include "core/tile/pack/pack_usage.h"
#include "ui/common/labels.h"
#include "ui/tile/pack/pack_changes.h"
#include "ui/tile/panels/pack_thumbnails.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace tw {
namespace {

struct ThumbnailChoice {
    QString title;
    QString explanation;
    QString action;
    bool actsOnActivation = false;
};

/// Gives the rows that the user chose for the action.
std::vector<int> chooseThumbnails(Jobs &jobs, QWidget *window, const ThumbnailChoice &choice,
                                  std::vector<Thumbnail> thumbnails)
{
    QDialog dialog(window);
    dialog.setWindowTitle(choice.title);
    auto *grid = new ThumbnailView(jobs, {96, 96});
    grid->setAccessibleName(choice.title);
    grid->setDragEnabled(false);
    grid->setThumbnails(std::move(thumbnails));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *act = buttons->addButton(choice.action, QDialogButtonBox::AcceptRole);
    act->setEnabled(false);
    if (choice.actsOnActivation)
        QObject::connect(grid, &QListView::activated, &dialog, &QDialog::accept);
    else
        buttons->button(QDialogButtonBox::Close)->setDefault(true);
    QObject::connect(grid->selectionModel(), &QItemSelectionModel::selectionChanged, act,
                     [=] { act->setEnabled(grid->selectionModel()->hasSelection()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(choice.explanation));
    layout->addWidget(grid, 1);
    layout->addWidget(buttons);
    dialog.resize(720, 480);
    return dialog.exec() == QDialog::Accepted ? grid->selectedRows() : std::vector<int>();
}

std::vector<Asset> artAtPaths(const AssetLibrary &library, const QStringList &paths)
{
    std::vector<Asset> assets;
    for (const AssetKind kind : allAssetKinds) {
        for (const Identifier &id : library.list(kind)) {
            const QString file = library.file({kind, id}).path + '/';
            if (std::ranges::any_of(paths, [&](const QString &path) { return file.startsWith(path + '/'); }))
                assets.push_back({kind, id});
        }
    }
    return assets;
}

} // namespace

std::optional<QStringList> findTilesUsing(Workspace &workspace, const QString &dataFolder, const QStringList &paths)
{
    const AssetLibrary library(dataFolder, workspace.sprites());
    return workspace.jobs().wait(Tr::tr("Reading the tiles"), [&](Progress &progress) {
        const QStringList tiles = PackUsage(dataFolder, progress).tilesUsing(artAtPaths(library, paths));
        return progress.isCancelled() ? std::nullopt : std::optional(tiles);
    });
}

void showWhereUsed(Workspace &workspace, QWidget *window, const QString &dataFolder, const QStringList &paths)
{
    const std::optional<QStringList> tiles = findTilesUsing(workspace, dataFolder, paths);
    if (!tiles)
        return;
    const QString what = paths.size() == 1 ? QFileInfo(paths.first()).fileName() : Tr::tr("this art");
    if (tiles->isEmpty()) {
        workspace.report(Tr::tr("No tile uses %1").arg(what), {});
        return;
    }
    const AssetLibraryPtr library = std::make_shared<AssetLibrary>(dataFolder, workspace.sprites());
    std::vector<Thumbnail> thumbnails;
    for (const QString &path : *tiles)
        thumbnails.push_back(thumbnailOfTileFile(path, library));
    const ThumbnailChoice choice{Tr::tr("Where Used"),
                                 Tr::tr("%1 is in %n tile(s).", nullptr, static_cast<int>(tiles->size())).arg(what),
                                 Tr::tr("Open"), true};
    for (const int row : chooseThumbnails(workspace.jobs(), window, choice, std::move(thumbnails)))
        workspace.showFile(tiles->at(row));
}

void showUnusedArt(Workspace &workspace, QWidget *window, const QString &dataFolder)
{
    const AssetLibraryPtr library = std::make_shared<AssetLibrary>(dataFolder, workspace.sprites());
    const auto unused = workspace.jobs().wait(Tr::tr("Reading the tiles"), [&](Progress &progress) {
        const std::vector<Asset> found = PackUsage(dataFolder, progress).unusedArt(*library);
        return progress.isCancelled() ? std::nullopt : std::optional(found);
    });
    if (unused && unused->empty())
        workspace.report(Tr::tr("Every picture is used by some tile"), {});
    if (!unused || unused->empty())
        return;
    std::vector<Thumbnail> thumbnails;
    for (const Asset &asset : *unused) {
        thumbnails.push_back(thumbnailOfAsset(asset, library));
        thumbnails.back().label = QString(asset.id.group + ' ' + asset.id.name).trimmed();
    }
    const ThumbnailChoice choice{Tr::tr("Unused Art"),
                                 Tr::tr("No saved tile uses %n picture(s). Scripts and variations may still pick them.",
                                        nullptr, static_cast<int>(unused->size())),
                                 Tr::tr("Move to the Trash")};
    QStringList paths;
    for (const int row : chooseThumbnails(workspace.jobs(), window, choice, std::move(thumbnails)))
        paths << library->file(unused->at(row)).path;
    if (paths.isEmpty())
        return;
    const Diagnostics failures = workspace.jobs().wait(choice.action, [&] { return moveToTrash(paths); });
    reportPackChange(
        workspace,
        Tr::tr("Moved %n picture(s) to the trash", nullptr, static_cast<int>(paths.size() - std::ssize(failures))),
        failures);
}

} // namespace tw
