#include "core/project/level_batch.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/formats/side_files.h"
#include "core/image/image_reader.h"
#include "core/legend/legend_file.h"
#include "core/level/level_check.h"
#include "core/level/text/level_json.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

namespace tw {
namespace {

/// What all the tasks of one batch share.
struct LevelPlan {
    LevelRequest request;
    std::shared_ptr<const Matcher> matcher;
    QStringList legendFiles;
    QSet<QString> inputs; ///< Canonical.
};

using SharedPlan = std::shared_ptr<const LevelPlan>;

template <typename Value>
bool recordFailure(const Result<Value> &result, Outcome &outcome)
{
    if (!result)
        outcome.diagnostics.push_back(result.error());
    return !result;
}

std::shared_ptr<const Matcher> loadMatcher(const QString &image, const QString &legendPath,
                                           const LegendOverrides &overrides, Outcome &outcome)
{
    outcome.dependencies << (legendPath.isEmpty() ? legendCandidates(image) : QStringList(legendPath));
    Result<Legend> legend = (legendPath.isEmpty() ? findLegend(image) : legendPath).and_then([&](const QString &path) {
        return readLegend(path, outcome.diagnostics);
    });
    if (recordFailure(legend, outcome))
        return {};
    overrides.applyTo(*legend);
    return std::make_shared<const Matcher>(std::move(*legend));
}

std::optional<LoadedLevel> loadWithMatcher(const QString &image, const std::shared_ptr<const Matcher> &matcher,
                                           Outcome &outcome)
{
    outcome.dependencies << image;
    Result<CellImage> level = readCellImage(image, matcher->legend().scale, outcome.diagnostics);
    if (recordFailure(level, outcome))
        return {};
    LoadedLevel loaded{image, Level::ofImage(std::move(*level), image), matcher};
    append(outcome.diagnostics, levelDiagnostics(loaded));
    return loaded;
}

Status checkLevelTarget(const LevelPlan &plan, const QString &target)
{
    const bool isInput = !target.isEmpty() && plan.inputs.contains(canonicalPath(target));
    return isInput ? checkNotAnInput(target, {target}) : Status();
}

Status deliverJson(const LevelRequest &request, const QString &target, const ContentWriter &writer)
{
    return request.deliver ? request.deliver(target, writer) : writeFile(target, writer);
}

Outcome convertOne(const LevelPlan &plan, const QString &image, const QString &target)
{
    const LevelRequest &request = plan.request;
    Outcome outcome{{}, plan.legendFiles};
    if (recordFailure(checkLevelTarget(plan, target), outcome))
        return outcome;
    const std::optional<LoadedLevel> level = loadWithMatcher(image, plan.matcher, outcome);
    if (stopsOutput(outcome.diagnostics, request.strict))
        return outcome;
    if (request.output) {
        const Outcome written = request.output->write(*level, target);
        append(outcome.diagnostics, written.diagnostics);
        outcome.dependencies << written.dependencies;
    } else {
        const auto writer = [&](ByteSink &sink) { return writeLevelJson(*level, request.pretty, sink); };
        recordFailure(deliverJson(request, target, writer), outcome);
    }
    return outcome;
}

Outcome convertToArray(const LevelPlan &plan, const QStringList &images)
{
    const LevelRequest &request = plan.request;
    Outcome outcome{{}, plan.legendFiles + QStringList(request.folder)};
    if (recordFailure(checkLevelTarget(plan, request.target), outcome))
        return outcome;
    std::vector<LoadedLevel> levels(images.size());
    std::vector<Outcome> outcomes(images.size());
    parallelFor(images.size(), request.jobs, [&](qsizetype index) {
        levels[index] = loadWithMatcher(images[index], plan.matcher, outcomes[index]).value_or(LoadedLevel());
    });
    for (const Outcome &each : outcomes) {
        append(outcome.diagnostics, each.diagnostics);
        outcome.dependencies << each.dependencies;
    }
    const auto writer = [&](ByteSink &sink) { return writeLevelArrayJson(levels, request.pretty, sink); };
    if (!stopsOutput(outcome.diagnostics, request.strict))
        recordFailure(deliverJson(request, request.target, writer), outcome);
    return outcome;
}

/// Games index the array, so anything that may surprise in its order is worth a warning.
Diagnostics arrayOrderWarnings(const QString &folder, const QStringList &images)
{
    Diagnostics warnings;
    if (const auto early = std::ranges::is_sorted_until(images, naturalLess); early != images.end())
        warnings.push_back(
            warning(folder,
                    Tr::tr("the levels are in byte order, so %1 comes before %2")
                        .arg(QFileInfo(*(early - 1)).fileName(), QFileInfo(*early).fileName()),
                    Tr::tr("use --sort natural to order numbers by value, or --sort name to keep this")));
    QStringList extra;
    for (const QString &image : images) {
        if (!hasEnding(image, u".png") && !hasEnding(image, u".gif"))
            extra << QFileInfo(image).fileName();
    }
    if (!extra.isEmpty())
        warnings.push_back(
            warning(folder, Tr::tr("these are included, though img2level would skip them: %1").arg(extra.join(", ")),
                    Tr::tr("move them away, or use --sort name to keep them")));
    return warnings;
}

QStringList requestedImages(const LevelRequest &request, Outcome &planning)
{
    const bool oneImage = request.folder.isEmpty();
    const QString input = oneImage ? request.image : request.folder;
    planning.dependencies << input;
    if (oneImage) {
        if (!QFileInfo::exists(input))
            recordFailure(readFile(input), planning);
        else if (QFileInfo(input).isDir())
            planning.diagnostics.push_back(
                error(input, Tr::tr("this is a folder"), Tr::tr("convert a folder with -d")));
        return {input};
    }
    if (!QFileInfo(input).isDir() || !QFileInfo(input).isReadable()) {
        planning.diagnostics.push_back(error(input, Tr::tr("there is no such folder, or it cannot be read")));
        return {};
    }
    QStringList images = listLevelImages(input);
    if (images.isEmpty())
        planning.diagnostics.push_back(warning(input, Tr::tr("there are no images in this folder")));
    if (!request.order && !isFolderTarget(request.target))
        append(planning.diagnostics, arrayOrderWarnings(input, images));
    if (request.order == LevelOrder::Natural)
        std::ranges::sort(images, naturalLess);
    return images;
}

void planFilePerImage(Batch &batch, const SharedPlan &plan, const QStringList &images)
{
    QHash<QString, QStringList> byStem;
    for (const QString &image : images)
        byStem[documentStem(image)] << image;
    const QString extension = plan->request.output ? plan->request.output->extension : "json";
    for (const QString &image : images) {
        const QString target = joinPath(plan->request.target, documentStem(image) + '.' + extension);
        const QStringList &namesakes = byStem[documentStem(image)];
        if (namesakes.size() == 1)
            batch.tasks.push_back({image, [plan, image, target] { return convertOne(*plan, image, target); }});
        else if (image != namesakes[0])
            batch.planning.diagnostics.push_back(
                error(image, Tr::tr("this and %1 would both be written to %2").arg(namesakes[0], target),
                      Tr::tr("rename one of them")));
    }
}

} // namespace

Batch planLevels(const LevelRequest &request)
{
    Batch batch;
    const QStringList images = requestedImages(request, batch.planning);
    if (hasErrors(batch.planning.diagnostics))
        return batch;

    Outcome legend;
    const auto plan = std::make_shared<LevelPlan>(LevelPlan{request});
    plan->matcher = loadMatcher(images.value(0, joinPath(request.folder, "img.png")), request.legendPath,
                                request.overrides, legend);
    plan->legendFiles = legend.dependencies;
    append(batch.planning.diagnostics, legend.diagnostics);
    batch.planning.dependencies << legend.dependencies;
    if (stopsOutput(batch.planning.diagnostics, request.strict))
        return batch;
    for (const QString &input : images + QStringList(plan->matcher->legend().path))
        plan->inputs.insert(canonicalPath(input));

    if (isFolderTarget(request.target))
        planFilePerImage(batch, plan, images);
    else if (request.folder.isEmpty())
        batch.tasks.push_back(
            {request.image, [plan] { return convertOne(*plan, plan->request.image, plan->request.target); }});
    else
        batch.tasks.push_back({request.folder, [plan, images] { return convertToArray(*plan, images); }});
    return batch;
}

std::optional<LoadedLevel> loadLevel(const QString &image, const QString &legendPath, const LegendOverrides &overrides,
                                     Outcome &outcome)
{
    const std::shared_ptr<const Matcher> matcher = loadMatcher(image, legendPath, overrides, outcome);
    return matcher ? loadWithMatcher(image, matcher, outcome) : std::nullopt;
}

QStringList listLevelImages(const QString &folder)
{
    QStringList images = listFiles(folder, Depth::Flat);
    images.removeIf([](const QString &path) { return !formatOfExtension(path) || isExportedPicture(path); });
    return images;
}

} // namespace tw
