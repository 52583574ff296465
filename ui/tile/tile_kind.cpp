#include "ui/tile/tile_kind.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "ui/common/dialogs.h"
#include "ui/tile/tile_dialogs.h"
#include "ui/tile/tile_editor.h"
#include "ui/tile/tile_exports.h"

namespace tw {
namespace {

void startDataFolder(Workspace &workspace, QWidget *window)
{
    const QString folder = askFolder(window, Tr::tr("Choose or Make the New User Data Folder"));
    if (folder.isEmpty())
        return;
    if (const std::shared_ptr<Document> document = askNewTile(workspace, window, folder)) {
        rememberDataFolder(folder);
        workspace.show(document);
    }
}

template <TilePacking Packing>
void exportTileFolder(Workspace &workspace, QWidget *window)
{
    const QString folder = askFolder(window, Tr::tr("Export a Folder of Tiles"), lastDataFolder());
    if (!folder.isEmpty())
        askTileExport(workspace, window, {canonicalPath(folder)},
                      findDataFolder(folder).isEmpty() ? lastDataFolder() : QString(), Packing);
}

} // namespace

DocumentKind tileKind()
{
    DocumentKind kind;
    kind.id = "tile";
    kind.menu = Tr::tr("&Tile");
    kind.icon = "tile";
    kind.filterName = Tr::tr("Tile Files");
    kind.endings = {tileFileEnding.toString()};
    kind.isText = true;
    kind.load = TileDocument::load;
    kind.createEditor = [](const std::shared_ptr<Document> &document) -> Editor * {
        return new TileEditor(std::static_pointer_cast<TileDocument>(document));
    };
    kind.newText = Tr::tr("New &Tile…");
    kind.createNew = [](Workspace &workspace, QWidget *window) {
        return askNewTile(workspace, window, lastDataFolder());
    };
    kind.commands = {
        {{"tile.newDataFolder", Tr::tr("New &User Data Folder…"), {}, {}, Menu::File, 10}, startDataFolder},
        {{"tile.exportFolder", Tr::tr("Export a Folder of Tiles…"), {}, {}, Menu::File, 45},
         exportTileFolder<TilePacking::OneFileEach>},
        {{"tile.exportAtlas", Tr::tr("Export a Tile Atlas…"), {}, {}, Menu::File, 45},
         exportTileFolder<TilePacking::Atlas>},
    };
    return kind;
}

} // namespace tw
