#include "ui/tile/pack/replace_dialog.h"

#include "core/base/files/file_set.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/pack/pack_usage.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/tile/pack/pack_changes.h"
#include "ui/tile/panels/library_panel.h"

#include <QCheckBox>
#include <QDialog>
#include <QVBoxLayout>

namespace tw {
namespace {

struct ArtReplacement {
    Identifier id;
    bool inAllTiles = false;
};

std::optional<ArtReplacement> chooseReplacement(const TileDocument &document, QWidget *window, const Asset &asset,
                                                const QString &question, bool offersAllTiles)
{
    QDialog dialog(window);
    auto *library = new LibraryPanel(document.workspace(), [&] { return document.dataFolder(); }, {72, 72}, asset);
    library->setMinimumSize(660, 400);
    QObject::connect(library, &LibraryPanel::assetActivated, &dialog, [&] {
        if (library->currentAsset())
            dialog.accept();
    });
    auto *all = new QCheckBox(Tr::tr("Replace it in all tiles of the User Data Folder"));
    all->setObjectName("inAllTiles");
    auto *layout = new QVBoxLayout;
    layout->addWidget(plainLabel(question));
    layout->addWidget(library, 1);
    layout->addWidget(all);
    if (!offersAllTiles)
        all->hide();
    if (!runDialog(dialog, Tr::tr("Replace Art"), layout, Tr::tr("Replace")) || !library->currentAsset())
        return {};
    return ArtReplacement{library->currentAsset()->id, all->isChecked()};
}

/// Open tiles take it as an undo step of their own, and the others are rewritten.
void changeOtherTiles(TileDocument &own, const std::function<void(Tile &)> &change)
{
    Workspace &workspace = own.workspace();
    QStringList open;
    for (const std::shared_ptr<Document> &document : workspace.documents()) {
        auto *tile = qobject_cast<TileDocument *>(document.get());
        if (tile == nullptr || tile->dataFolder() != own.dataFolder())
            continue;
        open << tile->path();
        if (tile != &own)
            tile->edit(Tr::tr("Replace Art"), [&](TileState &state) { change(state.tile); });
    }
    std::vector<FileContent> files;
    QStringList paths;
    Diagnostics unread;
    workspace.jobs().wait(Tr::tr("Reading the tiles"), [&, folder = own.dataFolder()] {
        for (const QString &path : packTileFiles(folder)) {
            const ParsedTile parsed = readTile(path);
            Tile tile = parsed.tile;
            change(tile);
            if (tile == parsed.tile || open.contains(canonicalPath(path)))
                continue;
            if (hasErrors(parsed.diagnostics)) {
                unread.push_back(warning(path, Tr::tr("this tile has a mistake, so it stays as it is")));
                continue;
            }
            files.push_back({path, tileBytes(tile)});
            paths << path;
        }
    });
    const auto write = [&](Progress &) {
        const Status written = writeFilesTogether(files);
        return written ? unread : Diagnostics{written.error()};
    };
    changePackFiles(workspace, Tr::tr("Replace Art"), paths, write, [](int count) {
        return Tr::tr("Replaced the art in the open tiles, and saved %n other(s)", nullptr, count);
    });
}

} // namespace

void askReplacement(TileDocument &document, QWidget *window, const Asset &asset)
{
    const std::optional<ArtReplacement> chosen = chooseReplacement(
        document, window, asset, Tr::tr("Use this in place of \"%1\":").arg(asset.id.toString()), true);
    if (!chosen)
        return;
    const auto change = [&, library = document.art().library()](Tile &tile) {
        replaceAsset(tile, asset, chosen->id);
        if (asset.kind == AssetKind::Element)
            mendGroup(tile, *library, asset.id, chosen->id);
    };
    document.edit(Tr::tr("Replace Art"), [&](TileState &state) { change(state.tile); });
    if (chosen->inAllTiles)
        changeOtherTiles(document, change);
}

void askReplacementOfSelection(TileDocument &document, QWidget *window)
{
    const Asset first{AssetKind::Element, document.tile().elements[document.selection().front()].id};
    const QString question =
        Tr::tr("Use this for %n selected element(s):", nullptr, static_cast<int>(document.selection().size()));
    if (const std::optional<ArtReplacement> chosen = chooseReplacement(document, window, first, question, false)) {
        document.edit(Tr::tr("Replace Art"), [&](TileState &state) {
            for (const int row : state.selection)
                state.tile.elements[row].id = chosen->id;
        });
    }
}

} // namespace tw
