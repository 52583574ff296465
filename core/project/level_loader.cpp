#include "core/project/level_loader.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_file.h"
#include "core/level/file/level_file.h"
#include "core/project/outcomes.h"
#include "core/project/project_file.h"

#include "core/level/file/layered_level.h"
#include <QFileInfo>

namespace tw {

Result<QString> findLevelLegend(const QString &levelPath)
{
    QStringList looked;
    return LevelLoader().legendFor(levelPath, looked);
}

LevelLoader::LevelLoader(QString legend, const LegendOverrides &overrides, const Project *project)
    : m_legend(std::move(legend)),
      m_overrides(overrides),
      m_projectPath(project ? project->path : QString()),
      m_projectLegend(project ? project->resolved(project->legend) : QString())
{
}

LevelLoader::Search LevelLoader::search(const QString &levelPath) const
{
    const QString beside = resolveBeside(levelPath, "legend.json");
    if (QFileInfo(beside).isFile())
        return {beside, {beside}};

    QStringList looked;
    QString projectPath = m_projectPath;
    QString ofProject = m_projectLegend;
    if (projectPath.isEmpty()) {
        projectPath = findProjectFile(QFileInfo(levelPath).path());
        if (!projectPath.isEmpty()) {
            looked << projectPath;
            Diagnostics notAboutThisLevel;
            const Result<Project> project = readProject(projectPath, notAboutThisLevel);
            if (!project)
                return {fail(project.error()), looked << beside};
            ofProject = project->resolved(project->legend);
        }
    }
    if (!ofProject.isEmpty())
        return {ofProject, looked << beside};

    QStringList candidates = legendCandidates(levelPath);
    // What a project makes must not depend on the working folder, so the project's folder takes its place.
    if (!projectPath.isEmpty())
        candidates = {beside, resolveBeside(projectPath, "config.php"), resolveBeside(levelPath, "config.php")};
    for (const QString &candidate : std::as_const(candidates)) {
        looked << candidate;
        if (QFileInfo(candidate).isFile())
            return {candidate, looked};
    }
    return {QString(), looked};
}

Result<QString> LevelLoader::legendFor(const QString &levelPath, QStringList &looked) const
{
    if (!m_legend.isEmpty())
        return m_legend;
    const std::scoped_lock lock(m_mutex);
    const QString folder = QFileInfo(levelPath).path();
    auto known = m_byFolder.find(folder);
    if (known == m_byFolder.end())
        known = m_byFolder.insert(folder, search(levelPath));
    looked << known->looked;
    if (known->found && known->found->isEmpty())
        return fail(levelPath, Tr::tr("there is no legend.json or config.php for this image"),
                    m_projectPath.isEmpty()
                        ? Tr::tr("name a legend with -c, or make one with \"tilewright-cli legend\"")
                        : Tr::tr("set \"legend\" in the project, or make one with \"tilewright-cli legend\""));
    return known->found;
}

Result<MatcherPtr> LevelLoader::matcher(const QString &legendPath, Diagnostics &warnings) const
{
    const std::scoped_lock lock(m_mutex);
    auto known = m_legends.find(legendPath);
    if (known == m_legends.end()) {
        ReadLegend read;
        read.matcher = readLegend(legendPath, read.warnings).map([this](Legend legend) {
            m_overrides.applyTo(legend);
            return std::make_shared<const Matcher>(std::move(legend));
        });
        known = m_legends.insert(legendPath, read);
    }
    append(warnings, known->warnings);
    return known->matcher;
}

std::optional<LoadedLevel> LevelLoader::load(const QString &path, Outcome &outcome) const
{
    outcome.dependencies << path;
    const LevelSources sources{
        .legendPath = m_legend,
        .findLegend = [&](const QString &levelPath) { return legendFor(levelPath, outcome.dependencies); },
        .legend =
            [&](const QString &legendPath) {
                outcome.dependencies << legendPath;
                return matcher(legendPath, outcome.diagnostics);
            }};
    Result<LoadedLevel> level = readLevelStack(path).and_then([&](Level stack) {
        outcome.dependencies << filesNamedBy(stack).all();
        return loadLevel(std::move(stack), path, sources, outcome.diagnostics);
    });
    if (recordFailure(level, outcome))
        return {};
    return std::move(*level);
}

std::optional<std::vector<LoadedLevel>> supplyLevels(const QStringList &paths, const LevelSupply &supply, int jobs,
                                                     Outcome &outcome, Progress &progress)
{
    std::vector<LoadedLevel> levels(paths.size());
    std::vector<Task> tasks;
    tasks.reserve(paths.size());
    for (qsizetype index = 0; index < paths.size(); ++index) {
        tasks.push_back({paths[index], [&, index] {
                             Outcome met;
                             levels[index] = supply(paths[index], met, progress).value_or(LoadedLevel());
                             return met;
                         }});
    }
    for (const Outcome &each : runTasks(tasks, jobs, progress))
        append(outcome, each);
    if (recordFailure(progress.check(), outcome) || hasErrors(outcome.diagnostics))
        return {};
    return levels;
}

} // namespace tw
