#pragma once

#include "app/cli/console.h"

namespace tw {
struct Plan;
}

namespace tw::cli {

struct BatchOptions {
    int jobs = 0;
    bool strict = false;
    bool watch = false;
};

struct Round {
    ExitCode code = Done;
    QStringList dependencies;
    QStringList written; ///< Among those.
};

/// Does the work once. With `watch` it never returns: it does it again each time that dependencies have changed.
ExitCode runRounds(bool watch, const std::function<Round(const QStringList &changed)> &work);

/// Plans, runs and prints the diagnostics. When watching, it runs the steps that are new, that depend on what changed,
/// or whose output was deleted.
ExitCode runPlanned(const BatchOptions &options, const std::function<Plan()> &plan);

} // namespace tw::cli
