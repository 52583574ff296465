#include "core/project/build/build.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/project/build/output_files.h"
#include "core/project/build/stamp_book.h"
#include "core/project/file_identities.h"
#include "core/project/outcomes.h"
#include "core/project/plan/project_plan.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>
#include <mutex>

namespace tw {
namespace {

QByteArray settingsHashOf(const Step &step)
{
    return QCryptographicHash::hash(step.settings.toUtf8(), QCryptographicHash::Md5);
}

/// Two builds at once need no lock: each file is replaced as a whole, and a cache holds the stamps of the outputs that
/// its own build saw, so whatever the other one changed is redone.
class Build {
public:
    Build(Project project, const BuildOptions &options, Progress &progress)
        : m_project(std::move(project)),
          m_options(options),
          m_progress(progress),
          m_cache(m_project.folder()),
          m_stamps(options.jobs)
    {
    }

    BuildReport run()
    {
        if (m_options.check || m_options.force || !repeatsLastBuild())
            planAndRun();
        if (const Status finished = m_progress.check(); !finished)
            m_report.diagnostics.push_back(finished.error());
        m_report.diagnostics = withoutRepeats(m_report.diagnostics);
        m_report.written.sort();
        return std::move(m_report);
    }

private:
    bool repeatsLastBuild()
    {
        const std::optional<BuildSummary> last = m_cache.readSummary();
        if (!last || last->project != projectFileText(m_project))
            return false;
        m_stamps.take(last->paths);
        if (!std::ranges::equal(last->paths, last->stamps, {},
                                [this](const QString &path) { return m_stamps.of(path); }))
            return false;
        m_report = {.diagnostics = last->diagnostics, .dependencies = last->paths};
        return true;
    }

    void planAndRun()
    {
        const ProjectContents contents = listProject(m_project);
        const Plan plan = planProject(m_project, contents, m_options.strict, m_options.jobs);
        m_report.diagnostics = plan.planning.diagnostics;
        m_report.dependencies = QStringList(m_project.path) + plan.planning.dependencies;
        if (const Diagnostics clashes = findClashes(plan); !clashes.empty())
            append(m_report.diagnostics, clashes);
        else if (m_options.check)
            compareOutputs(plan);
        else
            updateOutputs(plan, contents);
        m_report.dependencies.removeDuplicates();
    }

    void compareOutputs(const Plan &plan)
    {
        const auto compare = [this](const QString &path, const ContentWriter &content) {
            return fileHolds(path, content).map([&](bool isCurrent) {
                const std::scoped_lock lock(m_mutex);
                if (!isCurrent)
                    m_report.outOfDate << path;
            });
        };
        for (const StepResult &result : runSteps(plan.steps, compare, m_options.jobs, m_progress)) {
            append(m_report.diagnostics, result.outcome.diagnostics);
            m_report.dependencies << result.outcome.dependencies << result.files;
        }
        std::ranges::sort(m_report.outOfDate, naturalLess);
        for (const QString &path : std::as_const(m_report.outOfDate))
            m_report.diagnostics.push_back(error(
                path, QFileInfo::exists(path) ? Tr::tr("this output is out of date") : Tr::tr("this output is missing"),
                Tr::tr("run tilewright-cli build")));
    }

    void updateOutputs(const Plan &plan, const ProjectContents &contents)
    {
        const StepRecords before = m_cache.readRecords();
        QStringList known = before.stamps.keys();
        for (const StepRecord &record : before.byName) {
            for (const BuiltFile &file : record.files)
                known << file.path;
        }
        m_stamps.take(known);

        std::vector<Step> due;
        for (const Step &step : plan.steps) {
            if (const StepRecord record = before.byName.value(step.name); isCurrent(step, record, before))
                m_records.byName.insert(step.name, record);
            else
                due.push_back(step);
        }
        const std::vector<StepResult> results =
            runSteps(due, std::bind_front(&Build::deliver, this), m_options.jobs, m_progress);
        for (size_t index = 0; index < due.size(); ++index)
            record(due[index], results[index], before.byName.value(due[index].name));

        QStringList outputs;
        for (const Step &step : plan.steps) {
            const StepRecord &record = m_records.byName[step.name];
            append(m_report.diagnostics, record.diagnostics);
            m_report.dependencies << record.dependencies;
            for (const BuiltFile &file : record.files)
                outputs << file.path;
        }
        m_report.dependencies.removeDuplicates();
        removeLeftovers(before, plan, contents, {outputs.begin(), outputs.end()});
        remember(outputs);
    }

    [[nodiscard]] bool isCurrent(const Step &step, const StepRecord &record, const StepRecords &before) const
    {
        return !m_options.force && record.settings == settingsHashOf(step) &&
               std::ranges::all_of(
                   record.dependencies,
                   [&](const QString &path) { return before.stamps.value(path) == m_stamps.of(path); }) &&
               std::ranges::all_of(record.files,
                                   [&](const BuiltFile &file) { return file.stamp == m_stamps.of(file.path); });
    }

    Status deliver(const QString &path, const ContentWriter &content)
    {
        const Result<UpdatedFile> updated = updateFile(path, content);
        TW_TRY(updated);
        const std::scoped_lock lock(m_mutex);
        m_delivered.insert(path, updated->file);
        m_stamps.set(path, updated->file.stamp);
        if (updated->hasChanged)
            m_report.written << path;
        return {};
    }

    void record(const Step &step, const StepResult &result, const StepRecord &earlier)
    {
        StepRecord made{step.source, {}, result.outcome.dependencies, withoutRepeats(result.outcome.diagnostics), {}};
        made.dependencies.removeDuplicates();
        for (const QString &path : result.files)
            made.files << m_delivered.value(path);
        if (result.hasRun && !m_progress.isCancelled() && !stopsOutput(made.diagnostics, m_options.strict)) {
            made.settings = settingsHashOf(step);
        } else {
            std::ranges::copy_if(earlier.files, std::back_inserter(made.files),
                                 [&](const BuiltFile &file) { return !result.files.contains(file.path); });
        }
        m_records.byName.insert(step.name, made);
    }

    /// What a target that was dropped or narrowed made stays until its source is gone too.
    void removeLeftovers(const StepRecords &before, const Plan &plan, const ProjectContents &contents,
                         QSet<QString> needed)
    {
        QSet<QString> sources(contents.boards.begin(), contents.boards.end());
        sources << m_project.path;
        for (const ListedLevel &level : contents.levels)
            sources << level.path;
        for (const TileInput &tile : contents.tiles)
            sources << tile.path;
        QList<BuiltFile> leftovers;
        for (auto record = before.byName.begin(); record != before.byName.end(); ++record) {
            if (m_records.byName.contains(record.key()) || !sources.contains(record->source)) {
                leftovers << record->files;
            } else if (!record->files.isEmpty()) {
                m_records.byName.insert(record.key(), {.source = record->source, .files = record->files});
                for (const BuiltFile &file : record->files)
                    needed << file.path;
            }
        }
        leftovers.removeIf([&](const BuiltFile &file) { return needed.contains(file.path); });
        if (leftovers.isEmpty())
            return;
        // By identity, since a level that was renamed in letter case alone keeps its output on most disks.
        FileIdentities identities;
        QSet<QString> kept;
        needed.unite({plan.inputs.begin(), plan.inputs.end()});
        for (const StepRecord &record : std::as_const(m_records.byName))
            needed.unite({record.dependencies.begin(), record.dependencies.end()});
        for (const QString &path : std::as_const(needed))
            kept << identities.of(path);
        for (const BuiltFile &file : std::as_const(leftovers)) {
            if (!kept.contains(identities.of(file.path)) && removeIfUnchanged(file))
                m_report.removed << file.path;
        }
    }

    void remember(QStringList outputs)
    {
        m_stamps.take(m_report.dependencies);
        BuildSummary summary{
            projectFileText(m_project), m_report.dependencies, {}, withoutRepeats(m_report.diagnostics)};
        for (const QString &path : std::as_const(m_report.dependencies)) {
            summary.stamps << m_stamps.ofInput(path);
            m_records.stamps.insert(path, summary.stamps.last());
        }
        outputs.removeDuplicates();
        for (const QString &path : std::as_const(outputs)) {
            summary.paths << path;
            summary.stamps << m_stamps.of(path);
        }
        m_report.dependencies = summary.paths;
        m_cache.writeRecords(m_records);
        if (m_progress.isCancelled() || stopsOutput(summary.diagnostics, m_options.strict))
            summary = {};
        m_cache.writeSummary(summary);
    }

    Project m_project;
    BuildOptions m_options;
    Progress &m_progress;
    BuildCache m_cache;
    StampBook m_stamps;
    StepRecords m_records;
    std::mutex m_mutex;
    QHash<QString, BuiltFile> m_delivered;
    BuildReport m_report;
};

} // namespace

BuildReport buildProject(const Project &project, const BuildOptions &options, Progress &progress)
{
    // With one spelling of every path, the editor and a command in any working folder share the cache.
    Project absolute = project;
    absolute.path = joinPath(canonicalPath(project.folder()), QFileInfo(project.path).fileName());
    return Build(std::move(absolute), options, progress).run();
}

} // namespace tw
