#include "app/cli/batch_runner.h"

#include "core/base/file_watcher.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QSet>

#include <algorithm>

namespace tw::cli {
namespace {

class Runner {
public:
    Runner(const BatchOptions &options, std::function<Batch()> plan) : m_options(options), m_plan(std::move(plan)) {}

    ExitCode run(const QStringList &changed)
    {
        Batch batch = m_plan();
        m_planned = batch.planning.dependencies;
        ExitCode code = report(batch.planning.diagnostics, m_options.strict);
        const std::vector<Task> due = takeDue(std::move(batch.tasks), {changed.begin(), changed.end()});
        std::vector<Outcome> outcomes;
        withProgressBar([&](Progress &progress) { outcomes = runTasks(due, m_options.jobs, progress); });
        for (size_t i = 0; i < due.size(); ++i) {
            code = std::max(code, report(outcomes[i].diagnostics, m_options.strict));
            m_dependencies.insert(due[i].name, outcomes[i].dependencies);
        }
        return code;
    }

    [[nodiscard]] QSet<QString> dependencies() const
    {
        QSet<QString> all(m_planned.begin(), m_planned.end());
        for (const QStringList &paths : m_dependencies)
            all.unite({paths.begin(), paths.end()});
        return all;
    }

private:
    /// Also forgets the tasks that are no longer planned.
    std::vector<Task> takeDue(std::vector<Task> tasks, const QSet<QString> &changed)
    {
        const QHash<QString, QStringList> before = std::exchange(m_dependencies, {});
        std::erase_if(tasks, [&](const Task &task) {
            const auto known = before.constFind(task.name);
            if (known == before.constEnd() ||
                std::ranges::any_of(*known, [&](const QString &path) { return changed.contains(path); }))
                return false;
            m_dependencies.insert(task.name, *known);
            return true;
        });
        return tasks;
    }

    BatchOptions m_options;
    std::function<Batch()> m_plan;
    QStringList m_planned;
    QHash<QString, QStringList> m_dependencies;
};

} // namespace

ExitCode runPlanned(const BatchOptions &options, const std::function<Batch()> &plan)
{
    Runner runner(options, plan);
    if (!options.watch)
        return runner.run({});

    FileWatcher watcher;
    QSet<QString> watched;
    const auto runAndWatch = [&](const QStringList &changed) {
        // File times lag the clock by up to a tick of the system timer.
        const qint64 started = QDateTime::currentMSecsSinceEpoch() - 20;
        runner.run(changed);
        const QSet<QString> before = std::exchange(watched, runner.dependencies());
        watcher.setPaths(watched.values());
        for (const QString &path : watched - before)
            watcher.recheckSince(path, started);
    };
    QObject::connect(&watcher, &FileWatcher::changed, &watcher, runAndWatch);
    runAndWatch({});
    return QCoreApplication::exec() == 0 ? Done : Failed;
}

} // namespace tw::cli
