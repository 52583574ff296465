#pragma once

#include "ui/document/workspace.h"

namespace tw {

enum class TilePacking { OneFileEach, Atlas };

/// Asks where and how, then renders in the background. `inputs` are absolute, and are files or one folder.
/// An empty `dataFolder` is found from each tile.
void askTileExport(Workspace &workspace, QWidget *window, const QStringList &inputs, const QString &dataFolder,
                   TilePacking packing);

} // namespace tw
