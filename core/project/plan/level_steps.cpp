#include "core/project/plan/level_steps.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/level/level_check.h"
#include "core/level/text/level_json.h"
#include "core/project/outcomes.h"
#include "core/project/project_contents.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

/// Names the shared tilesets of each legend after it, and apart from those of other legends, targets and levels.
QHash<QString, QString> claimSharedStems(Plan &plan, const std::vector<ListedLevel> &levels, const ExportOrder &order)
{
    QHash<QString, QString> stems;
    if (!order.options.sharedTiles || order.format->sideFiles.isEmpty() || !isFolderTarget(order.target))
        return stems;
    for (const ListedLevel &level : levels) {
        if (stems.contains(level.legendPath))
            continue;
        const QString wanted = documentStem(level.legends.value(0, "legend"));
        QString name = wanted;
        for (int number = 2; plan.shared.contains(joinPath(order.target, name)) ||
                             std::ranges::count(levels, name, &ListedLevel::name) > 0;
             ++number)
            name = wanted + '_' + QString::number(number);
        const QString stem = joinPath(order.target, name);
        stems.insert(level.legendPath, stem);
        plan.shared[stem] = order.format->sharedOutputs(stem);
    }
    return stems;
}

/// Games index the array, so anything that may surprise in its order is worth a warning.
Diagnostics arrayOrderWarnings(const QString &folder, const std::vector<ListedLevel> &levels)
{
    Diagnostics warnings;
    if (const auto early = std::ranges::is_sorted_until(levels, naturalLess, orderingName); early != levels.end())
        warnings.push_back(
            warning(folder,
                    Tr::tr("the levels are in byte order, so %1 comes before %2")
                        .arg(QFileInfo((early - 1)->path).fileName(), QFileInfo(early->path).fileName()),
                    Tr::tr("use --sort natural to order numbers by value, or --sort name to keep this")));
    QStringList extra;
    for (const ListedLevel &level : levels) {
        if (const QString name = orderingName(level); !hasEnding(name, u".png") && !hasEnding(name, u".gif"))
            extra << name;
    }
    if (!extra.isEmpty())
        warnings.push_back(
            warning(folder, Tr::tr("these are included, though img2level would skip them: %1").arg(extra.join(", ")),
                    Tr::tr("move them away, or use --sort name to keep them")));
    return warnings;
}

LevelSupply supplyForCommand(const std::shared_ptr<const LevelLoader> &loader)
{
    return [loader](const QString &path, Outcome &outcome, Progress &) {
        std::optional<LoadedLevel> level = loader->load(path, outcome);
        if (level)
            append(outcome.diagnostics, levelDiagnostics(*level));
        return level;
    };
}

std::shared_ptr<const LevelLoader> loaderForOrder(const ExportOrder &order)
{
    return std::make_shared<const LevelLoader>(order.options.legendPath, order.options.overrides);
}

} // namespace

void addLevelInputs(Plan &plan, const std::vector<ListedLevel> &levels, const LevelLoader &loader)
{
    for (const ListedLevel &level : levels)
        plan.inputs << level.files;
    plan.inputs << filesOfLegends(legendsOf(levels), loader);
}

void addLevelSteps(Plan &plan, const std::vector<ListedLevel> &levels, const ExportOrder &order,
                   const LevelSupply &supply)
{
    const QHash<QString, QString> stems = claimSharedStems(plan, levels, order);
    const auto shared = std::make_shared<const std::pair<ExportOrder, LevelSupply>>(order, supply);
    const QSet<QString> namesakes = reportNamesakes(levels, plan.planning.diagnostics);
    for (const ListedLevel &listed : levels) {
        if (namesakes.contains(listed.name))
            continue;
        const QString file = order.targetFor(listed.name);
        const QString stem = stems.value(listed.legendPath);
        Step &step = plan.steps.emplace_back(order.stepFor(listed.path, file));
        step.settings += '\n' + listed.legendPath + '\n' + stem;
        step.run = [shared, path = listed.path, file, stem](const Delivery &deliver, Progress &progress) {
            const auto &[ordered, supplied] = *shared;
            Outcome outcome;
            const std::optional<LoadedLevel> level = supplied(path, outcome, progress);
            if (!level || stopsOutput(outcome.diagnostics, ordered.strict))
                return outcome;
            ExportRequest request = ordered.requestFor(file, deliver);
            request.sharedStem = stem;
            append(outcome, exportLevel(*level, *ordered.format, request, progress));
            return outcome;
        };
    }
}

void addLevelArrayStep(Plan &plan, const QString &source, const std::vector<ListedLevel> &levels,
                       const ExportOrder &order, const LevelSupply &supply)
{
    Step &step = plan.steps.emplace_back(order.stepFor(source, order.target));
    QStringList paths;
    for (const ListedLevel &level : levels) {
        paths << level.path;
        step.settings += '\n' + level.path + '\n' + level.legendPath;
    }
    step.run = [paths, order, supply](const Delivery &deliver, Progress &progress) {
        Outcome outcome;
        const std::optional<std::vector<LoadedLevel>> all = supplyLevels(paths, supply, order.jobs, outcome, progress);
        const auto writer = [&](ByteSink &sink) {
            return writeLevelArrayJson(*all, order.options.pretty, sink, &progress);
        };
        if (all && !stopsOutput(outcome.diagnostics, order.strict))
            recordFailure(deliver(order.target, writer), outcome);
        return outcome;
    };
}

Plan planLevel(const QString &path, const ExportOrder &order)
{
    Plan plan{.planning = {.dependencies = {path}}};
    if (QFileInfo(path).isDir()) {
        plan.planning.diagnostics = {error(path, Tr::tr("this is a folder"), Tr::tr("convert a folder with -d"))};
        return plan;
    }
    if (!QFileInfo::exists(path)) {
        recordFailure(readFile(path), plan.planning);
        return plan;
    }
    const std::shared_ptr<const LevelLoader> loader = loaderForOrder(order);
    const std::vector<ListedLevel> levels{listLevel(path, *loader, plan.planning)};
    addLevelInputs(plan, levels, *loader);
    addLevelSteps(plan, levels, order, supplyForCommand(loader));
    return plan;
}

Plan planLevelFolder(const QString &folder, const ExportOrder &order)
{
    Plan plan{.planning = {.dependencies = {folder}}};
    Diagnostics &met = plan.planning.diagnostics;
    if (!QFileInfo(folder).isDir() || !QFileInfo(folder).isReadable()) {
        met.push_back(error(folder, Tr::tr("there is no such folder, or it cannot be read")));
        return plan;
    }
    const std::shared_ptr<const LevelLoader> loader = loaderForOrder(order);
    std::vector<ListedLevel> levels = levelsInFolder(folder, *loader, plan.planning);
    if (levels.empty()) {
        met.push_back(warning(folder, Tr::tr("there are no images in this folder")));
        recordFailure(loader->legendFor(joinPath(folder, "img.png"), plan.planning.dependencies)
                          .and_then([&](const QString &legend) { return loader->matcher(legend, met); }),
                      plan.planning);
    }
    if (!order.options.order && !isFolderTarget(order.target))
        append(met, arrayOrderWarnings(folder, levels));
    if (order.options.order == LevelOrder::Natural)
        std::ranges::sort(levels, naturalLess, orderingName);
    if (stopsOutput(met, order.strict))
        return plan;
    addLevelInputs(plan, levels, *loader);
    if (isFolderTarget(order.target))
        addLevelSteps(plan, levels, order, supplyForCommand(loader));
    else
        addLevelArrayStep(plan, folder, levels, order, supplyForCommand(loader));
    return plan;
}

} // namespace tw
