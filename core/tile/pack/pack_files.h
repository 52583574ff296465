#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace tw {

// A path here is a folder, a picture, or a Tile File, whose PNG always goes with it.

/// Refuses what cannot be the name of one file or folder on every system.
Status checkPackName(const QString &name);

/// Within its folder. `name` has no ending. Gives the new path.
Result<QString> renameInPack(const QString &path, const QString &name);
/// Beside the original, under the next free number. Gives the copy's path.
Result<QString> duplicateInPack(const QString &path);
Diagnostics moveToTrash(const QStringList &paths);

} // namespace tw
