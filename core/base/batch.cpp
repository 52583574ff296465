#include "core/base/batch.h"

#include "core/base/tr.h"

#include <QtConcurrentMap>

#include <algorithm>
#include <numeric>

namespace tw {

void parallelFor(qsizetype count, int jobs, const std::function<void(qsizetype)> &work)
{
    std::vector<qsizetype> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    const qsizetype threadCount = std::min<qsizetype>(jobs > 0 ? jobs : QThread::idealThreadCount(), count);
    if (threadCount <= 1) {
        std::ranges::for_each(indices, work);
        return;
    }
    // A pool of its own, so that work inside another parallelFor() never waits for a free thread.
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(threadCount));
    try {
        QtConcurrent::blockingMap(&pool, indices, work);
    } catch (const QUnhandledException &wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

std::vector<Outcome> runTasks(const std::vector<Task> &tasks, int jobs, Progress &progress)
{
    std::vector<Outcome> outcomes(tasks.size());
    progress.addSteps(std::ssize(tasks));
    // Spare threads fill the waits for the disk, which took a sixth of the time of a batch of tiles.
    constexpr int spareThreads = 2;
    parallelFor(std::ssize(tasks), jobs > 0 ? jobs : QThread::idealThreadCount() + spareThreads, [&](qsizetype index) {
        if (progress.isCancelled())
            return;
        try {
            outcomes[index] = tasks[index].run();
        } catch (const std::bad_alloc &) {
            outcomes[index].diagnostics.push_back(error(tasks[index].name, Tr::tr("there is not enough memory")));
        }
        progress.advance();
    });
    return outcomes;
}

Outcome runBatch(const Batch &batch, Progress &progress)
{
    Outcome all = batch.planning;
    for (const Outcome &outcome : runTasks(batch.tasks, 0, progress)) {
        append(all.diagnostics, outcome.diagnostics);
        all.dependencies << outcome.dependencies;
    }
    all.dependencies.removeDuplicates();
    return all;
}

} // namespace tw
