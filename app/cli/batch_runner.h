#pragma once

#include "app/cli/console.h"

namespace tw::cli {

struct BatchOptions {
    int jobs = 0;
    bool strict = false;
    bool watch = false;
};

/// Plans and runs a batch and prints its diagnostics. With `watch` it never returns: after each change on disk it
/// plans again, and runs the tasks that are new or depend on what changed.
ExitCode runPlanned(const BatchOptions &options, const std::function<Batch()> &plan);

} // namespace tw::cli
