#pragma once

#include "ui/tile/tile_document.h"

namespace tw {

/// The User Data Folder of the tile or script that was shown last; empty if there is none.
QString lastDataFolder();
void rememberDataFolder(const QString &folder);

/// Asks for a size and a User Data Folder, which is made if need be. Null on Cancel.
std::shared_ptr<Document> askNewTile(Workspace &workspace, QWidget *window, const QString &dataFolder);

/// Offers to copy PNG files into the library, unless they are there already. Gives what they are called.
std::vector<Asset> addToLibrary(TileDocument &document, QWidget *window, const QStringList &files);

} // namespace tw
