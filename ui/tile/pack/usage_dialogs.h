#pragma once

#include "ui/document/workspace.h"

#include <optional>

class QWidget;

namespace tw {

/// The tiles that use the pictures at or below these paths. Nothing if the user cancels the search.
std::optional<QStringList> findTilesUsing(Workspace &workspace, const QString &dataFolder, const QStringList &paths);

/// Shows those tiles, and opens the chosen ones.
void showWhereUsed(Workspace &workspace, QWidget *window, const QString &dataFolder, const QStringList &paths);
/// Shows the art that no tile uses, and moves the chosen pictures to the trash.
void showUnusedArt(Workspace &workspace, QWidget *window, const QString &dataFolder);

} // namespace tw
