#include "core/project/plan/plan.h"

#include "core/base/files/paths.h"
#include "core/project/outcomes.h"

#include <mutex>

namespace tw {
namespace {

/// Whoever comes second waits for the first, so that no map is written before its tilesets.
class DeliveredOnce {
public:
    explicit DeliveredOnce(const Delivery &deliver) : m_deliver(deliver) {}

    Status operator()(const QString &path, const ContentWriter &content)
    {
        File &file = fileAt(path);
        const std::scoped_lock lock(file.mutex);
        if (!file.status)
            file.status = m_deliver ? m_deliver(path, content) : writeFile(path, content);
        return *file.status;
    }

private:
    struct File {
        std::mutex mutex;
        std::optional<Status> status;
    };

    File &fileAt(const QString &path)
    {
        const std::scoped_lock lock(m_mutex);
        return m_files[path];
    }

    const Delivery &m_deliver;
    std::mutex m_mutex;
    std::map<QString, File> m_files;
};

} // namespace

QString ExportOrder::targetFor(const QString &name) const
{
    return isFolderTarget(target) ? joinPath(target, name + '.' + format->extension) : target;
}

Step ExportOrder::stepFor(const QString &source, const QString &file) const
{
    return {file, source, QStringList{format->id, source, settings}.join('\n'), format->outputs(file), {}};
}

ExportRequest ExportOrder::requestFor(const QString &file, const Delivery &deliver) const
{
    return {
        .target = file, .options = options, .strict = strict, .caches = caches, .deliver = deliver, .isPlanned = true};
}

std::vector<StepResult> runSteps(const std::vector<Step> &steps, const Delivery &deliver, int jobs, Progress &progress)
{
    DeliveredOnce once(deliver);
    std::vector<StepResult> results(steps.size());
    std::vector<Task> tasks;
    tasks.reserve(steps.size());
    for (size_t index = 0; index < steps.size(); ++index) {
        tasks.push_back({steps[index].source, [&, index] {
                             StepResult &result = results[index];
                             result.hasRun = true;
                             const auto noted = [&](const QString &path, const ContentWriter &content) {
                                 return once(path, content).map([&] { result.files << path; });
                             };
                             return steps[index].run(noted, progress);
                         }});
    }
    std::vector<Outcome> outcomes = runTasks(tasks, jobs, progress);
    for (size_t index = 0; index < steps.size(); ++index)
        results[index].outcome = std::move(outcomes[index]);
    return results;
}

PlanResult runPlan(const Plan &plan, Progress &progress)
{
    Outcome all = plan.planning;
    int finished = 0;
    const Diagnostics clashes = findClashes(plan);
    append(all.diagnostics, clashes);
    if (clashes.empty()) {
        for (const StepResult &result : runSteps(plan.steps, {}, 0, progress)) {
            append(all.diagnostics, result.outcome.diagnostics);
            finished += result.hasRun && !hasErrors(result.outcome.diagnostics) ? 1 : 0;
        }
    }
    return {withoutRepeats(all.diagnostics), finished};
}

} // namespace tw
