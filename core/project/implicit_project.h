#pragma once

#include "core/project/project_file.h"

namespace tw {

/// The project that a folder without a project file is, and that `init` writes.
Project implicitProject(const QString &folder);
/// The project in this folder or above it, else the implicit one.
Result<Project> projectAround(const QString &folder, Diagnostics &warnings);
/// Writes the implicit project. An existing project file is an error.
Result<Project> initProject(const QString &folder);

} // namespace tw
