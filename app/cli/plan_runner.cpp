#include "app/cli/plan_runner.h"

#include "core/base/files/file_watcher.h"
#include "core/base/tr.h"
#include "core/project/plan/plan.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace tw::cli {
namespace {

class Runner {
public:
    Runner(const BatchOptions &options, std::function<Plan()> plan) : m_options(options), m_plan(std::move(plan)) {}

    Round run(const QStringList &changed)
    {
        Plan plan = m_plan();
        Diagnostics met = plan.planning.diagnostics;
        if (const Diagnostics clashes = findClashes(plan); !clashes.empty()) {
            append(met, clashes);
            plan.planning.dependencies << plan.inputs;
            plan.steps.clear();
        }
        // What planning says comes again in each round, and is only news when it differs.
        const Diagnostics planned = std::exchange(m_planned, met);
        if (planned == met)
            met.clear();
        if (stops(planned) && !stops(m_planned))
            met.push_back(clearedNote(planned.front().file));

        const std::vector<Step> due = takeDue(std::move(plan.steps), {changed.begin(), changed.end()});
        std::vector<StepResult> results;
        withProgressBar([&](Progress &progress) { results = runSteps(due, writeResult, m_options.jobs, progress); });
        for (size_t index = 0; index < due.size(); ++index) {
            const Outcome &outcome = results[index].outcome;
            append(met, outcome.diagnostics);
            LastRun &last = m_steps[due[index].name];
            if (last.hasFailed && !stops(outcome.diagnostics))
                met.push_back(clearedNote(due[index].source));
            last = {due[index].settings, outcome.dependencies, results[index].files, stops(outcome.diagnostics)};
            last.files.removeAll(QString());
        }
        Round round{report(met, m_options.strict), plan.planning.dependencies};
        for (const LastRun &last : std::as_const(m_steps)) {
            round.dependencies << last.dependencies << last.files;
            round.written << last.files;
        }
        return round;
    }

private:
    struct LastRun {
        QString settings;
        QStringList dependencies;
        QStringList files;
        bool hasFailed = false;
    };

    static Diagnostic clearedNote(const QString &file) { return note(file, Tr::tr("the problem is mended")); }

    [[nodiscard]] bool stops(const Diagnostics &diagnostics) const
    {
        return stopsOutput(diagnostics, m_options.strict);
    }

    /// Also forgets the steps that are no longer planned.
    std::vector<Step> takeDue(std::vector<Step> steps, const QSet<QString> &changed)
    {
        const QHash<QString, LastRun> before = std::exchange(m_steps, {});
        const auto hasChanged = [&](const QString &path) { return changed.contains(path); };
        const auto isGone = [](const QString &path) { return !QFileInfo::exists(path); };
        std::erase_if(steps, [&](const Step &step) {
            const LastRun &last = *m_steps.insert(step.name, before.value(step.name));
            return last.settings == step.settings && std::ranges::none_of(last.dependencies, hasChanged) &&
                   std::ranges::none_of(last.files, isGone);
        });
        return steps;
    }

    BatchOptions m_options;
    std::function<Plan()> m_plan;
    Diagnostics m_planned;
    QHash<QString, LastRun> m_steps;
};

} // namespace

ExitCode runRounds(bool watch, const std::function<Round(const QStringList &changed)> &work)
{
    if (!watch)
        return work({}).code;

    FileWatcher watcher;
    QSet<QString> watched;
    const auto runAndWatch = [&](const QStringList &changed) {
        // The watcher would not report an output that was deleted before it got its path.
        for (QStringList due = changed;;) {
            // File times lag the clock by up to a tick of the system timer.
            const qint64 started = QDateTime::currentMSecsSinceEpoch() - 20;
            const Round round = work(due);
            const QSet<QString> before = std::exchange(watched, {round.dependencies.begin(), round.dependencies.end()});
            watcher.setPaths(watched.values());
            for (const QString &path : watched - before)
                watcher.recheckSince(path, started);
            due = round.written;
            due.removeIf([&](const QString &path) { return before.contains(path) || QFileInfo::exists(path); });
            if (due.isEmpty())
                return;
        }
    };
    QObject::connect(&watcher, &FileWatcher::changed, &watcher, runAndWatch);
    runAndWatch({});
    return QCoreApplication::exec() == 0 ? Done : Failed;
}

ExitCode runPlanned(const BatchOptions &options, const std::function<Plan()> &plan)
{
    Runner runner(options, plan);
    return runRounds(options.watch, std::bind_front(&Runner::run, &runner));
}

} // namespace tw::cli
