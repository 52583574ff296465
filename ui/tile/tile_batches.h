#pragma once

#include "ui/document/workspace.h"

namespace tw {

// What is done to many Tile Files at once. `inputs` are absolute, and are files or one folder.

/// Offers to save the modified tabs among the inputs, since a batch reads the disk. False on Cancel.
bool settleUnsavedTiles(Workspace &workspace, QWidget *window, const QStringList &inputs);

enum class Transfer { ToWorkbench, BackToTiles };
/// Lists what would be added and replaced before it copies anything.
void askTransfer(Workspace &workspace, QWidget *window, const QStringList &inputs, const QString &dataFolder,
                 Transfer way);

} // namespace tw
