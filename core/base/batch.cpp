#include "core/base/batch.h"

#include "core/base/tr.h"

#include <QThread>

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

namespace tw {

void parallelFor(qsizetype count, int jobs, const std::function<void(qsizetype)> &work)
{
    std::atomic<qsizetype> next = 0;
    std::exception_ptr thrown;
    std::once_flag firstThrow;
    const auto drain = [&] {
        try {
            for (qsizetype index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            std::call_once(firstThrow, [&] { thrown = std::current_exception(); });
            next = count;
        }
    };
    const qsizetype threadCount = std::min<qsizetype>(jobs > 0 ? jobs : QThread::idealThreadCount(), count);
    std::vector<std::thread> threads;
    for (qsizetype i = 1; i < threadCount; ++i) {
        try {
            threads.emplace_back(drain);
        } catch (const std::system_error &) {
            break; // The threads that did start share the work.
        }
    }
    drain();
    for (std::thread &thread : threads)
        thread.join();
    if (thrown)
        std::rethrow_exception(thrown);
}

std::vector<Outcome> runTasks(const std::vector<Task> &tasks, int jobs, Progress &progress)
{
    std::vector<Outcome> outcomes(tasks.size());
    progress.addSteps(std::ssize(tasks));
    parallelFor(std::ssize(tasks), jobs, [&](qsizetype index) {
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
