#include "core/level/file/load_level.h"

#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/legend/forms/legend_file.h"
#include "core/level/file/layered_level.h"
#include "core/level/file/level_file.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

QString layerSizeText(QSize size)
{
    return QString("%1x%2").arg(size.width()).arg(size.height());
}

/// A level made where letter case does not matter may misspell its files in just that.
QString remedyForLetterCase(const QString &path)
{
    const QFileInfo file(path);
    if (file.exists())
        return {};
    QStringList names = file.dir().entryList(QDir::Files);
    names.removeIf([&](const QString &name) { return name.compare(file.fileName(), Qt::CaseInsensitive) != 0; });
    return didYouMean(file.fileName(), names);
}

/// A file that cannot be read at all is a fault of the line that names it.
Diagnostic blamedOnLevelFile(const Diagnostic &fault, const QString &path, int line)
{
    if (!isLevelFile(path) || fault.line > 0 || fault.file.isEmpty() || fault.file == path)
        return fault;
    return error(path, line, QDir::toNativeSeparators(fault.file) + ": " + fault.cause,
                 fault.remedy.isEmpty() ? remedyForLetterCase(fault.file) : fault.remedy);
}

Result<MatcherPtr> matcherFrom(const LevelSources &sources, const QString &path, Diagnostics &warnings)
{
    if (sources.legend)
        return sources.legend(path);
    Result<Legend> legend = readLegend(path, warnings);
    TW_TRY(legend);
    sources.overrides.applyTo(*legend);
    return std::make_shared<const Matcher>(std::move(*legend));
}

Result<QString> levelLegendPath(const LoadedLevel &loaded, const LevelSources &sources)
{
    const Level &level = loaded.level;
    if (const QString &named = sources.legendPath.isEmpty() ? level.legendPath : sources.legendPath; !named.isEmpty())
        return named;
    Result<QString> found = sources.findLegend ? sources.findLegend(loaded.path) : findLegend(loaded.path);
    const auto ownOf = [&](LayerId id) { return level.layer(id)->as<CellLayer>()->legendPath; };
    if (!found && std::ranges::none_of(level.cellLayers(), &QString::isEmpty, ownOf))
        return ownOf(level.mainLayer);
    return found;
}

Status loadLegends(LoadedLevel &loaded, const LevelSources &sources, Diagnostics &warnings)
{
    const Result<QString> path = levelLegendPath(loaded, sources);
    TW_TRY(path);
    const Result<MatcherPtr> matcher = matcherFrom(sources, *path, warnings);
    if (!matcher)
        return fail(sources.legendPath.isEmpty() && !loaded.level.legendPath.isEmpty()
                        ? blamedOnLevelFile(matcher.error(), loaded.path, loaded.level.legendLine.number)
                        : matcher.error());
    loaded.matcher = *matcher;
    for (const LevelLayer &layer : loaded.level.layers) {
        const auto *cells = layer.as<CellLayer>();
        if (!cells || cells->legendPath.isEmpty() || loaded.ownLegends.contains(cells->legendPath))
            continue;
        const Result<MatcherPtr> own =
            cells->legendPath == *path ? matcher : matcherFrom(sources, cells->legendPath, warnings);
        if (!own)
            return fail(blamedOnLevelFile(own.error(), loaded.path, layer.line.number));
        loaded.ownLegends[cells->legendPath] = *own;
    }
    return {};
}

} // namespace

Result<CellImage> readLayerImage(const CellLayer &layer, int scale, Diagnostics &warnings, Progress *progress)
{
    const Result<std::unique_ptr<ImageReader>> reader = openImagePart(layer.imagePath, layer.part);
    TW_TRY(reader);
    Result<CellImage> image = readCellImage(**reader, scale, layer.imagePath, progress);
    append(warnings, (*reader)->warnings());
    return image;
}

Result<LoadedLevel> loadLevel(const QString &path, const LevelSources &sources, Diagnostics &warnings)
{
    Result<Level> level = readLevelStack(path);
    TW_TRY(level);
    return loadLevel(std::move(*level), path, sources, warnings);
}

Result<LoadedLevel> loadLevel(Level level, const QString &path, const LevelSources &sources, Diagnostics &warnings)
{
    LoadedLevel loaded{path, std::move(level)};
    TW_TRY(loadLegends(loaded, sources, warnings));
    // The main layer comes first, since under an automatic scale an empty layer would be one block.
    std::vector<LayerId> order = loaded.level.cellLayers();
    std::erase(order, loaded.level.mainLayer);
    order.insert(order.begin(), loaded.level.mainLayer);
    for (const LayerId id : order) {
        LevelLayer &layer = *loaded.level.layer(id);
        CellLayer &cells = *layer.as<CellLayer>();
        if (!cells.image.cells.isNull())
            continue;
        const MatcherPtr &matcher = loaded.matcherOf(id);
        const bool followsMain = id != order.front() && matcher == loaded.matcherOf(order.front());
        const int scale = followsMain ? loaded.level.mainImage().scale : matcher->legend().scale;
        Result<CellImage> image =
            sources.image ? sources.image(cells, scale) : readLayerImage(cells, scale, warnings, sources.progress);
        if (!image)
            return fail(blamedOnLevelFile(image.error(), path, layer.line.number));
        cells.image = std::move(*image);
    }
    TW_TRY(checkLayerSizes(loaded));
    return loaded;
}

Status checkLayerSizes(const LoadedLevel &level)
{
    const Level &stack = level.level;
    for (const LayerId id : stack.cellLayers()) {
        const std::optional<QSize> &cell = level.matcherOf(id)->legend().cell;
        if (stack.image(id).size() == stack.size() || (cell && cell != level.legend().cell))
            continue;
        const LevelLayer &layer = *stack.layer(id);
        return fail(level.path, layer.line.number,
                    Tr::tr("the layer \"%1\" is %2 cells, but the main layer \"%3\" is %4")
                        .arg(layer.name, layerSizeText(stack.image(id).size()), stack.layer(stack.mainLayer)->name,
                             layerSizeText(stack.size())),
                    Tr::tr("resize its image, or give it a legend with another \"cell\""));
    }
    return {};
}

} // namespace tw
