#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace tw {

/// Follows `parts` down from `folder`, ignoring letter case where no exact name exists, since packs come from Windows.
/// If nothing is there, the result is as much as was found and the rest as given.
QString resolveIgnoringCase(const QString &folder, const QStringList &parts);

/// The nearest folder, from this one upwards, that holds Elements or Grounds; empty if there is none.
QString findDataFolder(const QString &folder);

Status checkDataFolder(const QString &dataFolder);

QString tilesFolder(const QString &dataFolder);
QString workbenchFolder(const QString &dataFolder);
QString scriptsFolder(const QString &dataFolder);

/// Makes whichever of a User Data Folder's six folders are missing.
Status createDataFolder(const QString &dataFolder);

/// Whether `path` is `folder` or lies below it, with symlinks resolved.
bool isInsideFolder(const QString &path, const QString &folder);

} // namespace tw
