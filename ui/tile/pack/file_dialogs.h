#pragma once

#include "ui/document/workspace.h"

class QWidget;

namespace tw {

// What is done to the files of a User Data Folder. Paths are whole.

/// For a picture or a folder of them. It mends every tile.
void askRenameArt(Workspace &workspace, QWidget *window, const QString &dataFolder, const QString &path);
/// For a Tile File or a folder of them. Open tabs follow.
void askRenameTiles(Workspace &workspace, QWidget *window, const QString &path);
void duplicatePackFiles(Workspace &workspace, const QStringList &paths);
void askNewFolder(Workspace &workspace, QWidget *window, const QString &parent);
/// Tells first how many tiles would lose art.
void askMoveToTrash(Workspace &workspace, QWidget *window, const QString &dataFolder, const QStringList &paths);
void askClearWorkbench(Workspace &workspace, QWidget *window, const QString &dataFolder);

} // namespace tw
