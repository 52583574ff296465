#pragma once

#include "core/project/project_file.h"

namespace tw {

struct BuildOptions {
    bool check = false; ///< Writes nothing, and reports each output that is missing or out of date.
    bool force = false; ///< Trusts no cache.
    bool strict = false;
    int jobs = 0;
};

/// Its paths are absolute.
struct BuildReport {
    QStringList written; ///< Not those that would have stayed the same.
    QStringList removed;
    QStringList outOfDate;
    Diagnostics diagnostics;
    QStringList dependencies; ///< The inputs and outputs whose change calls for another build.
};

/// Makes the project's targets, redoing only what depends on a changed file. Builds may run at the same time, and one
/// that is cancelled or killed leaves every output old or new.
BuildReport buildProject(const Project &project, const BuildOptions &options, Progress &progress);

} // namespace tw
