#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <functional>

namespace tw {

/// What one task of a batch met, and the files and folders it read or looked for.
struct Outcome {
    Diagnostics diagnostics;
    QStringList dependencies;
};

/// One input's share of a batch.
struct Task {
    QString name; ///< Tells the task apart from one run of a watched batch to the next.
    std::function<Outcome()> run;
};

struct Batch {
    std::vector<Task> tasks;
    Outcome planning; ///< From finding the inputs, such as the folders that were searched.
};

/// Calls `work` with 0 to count - 1, on `jobs` threads (0: one per core), and waits.
void parallelFor(qsizetype count, int jobs, const std::function<void(qsizetype)> &work);

/// Outcomes are in the tasks' order for any `jobs`. After a cancel, tasks that had not started give empty ones.
std::vector<Outcome> runTasks(const std::vector<Task> &tasks, int jobs, Progress &progress);

/// Runs a batch on every core and gathers all of it, planning first.
Outcome runBatch(const Batch &batch, Progress &progress);

} // namespace tw
