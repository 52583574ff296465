#include "ui/level/storage/level_reading.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/level/file/layered_level.h"
#include "core/level/file/level_file.h"
#include "core/level/file/load_level.h"
#include "ui/document/workspace.h"
#include "ui/level/document/legend_choice.h"
#include "ui/level/storage/stack_copy.h"

#include <QFileInfo>

#include <algorithm>
#include <map>

namespace tw {
namespace {

QString readingTitle(const QString &path)
{
    return Tr::tr("Reading %1").arg(QFileInfo(path).fileName());
}

/// A recovered legend that had no file.
std::shared_ptr<LegendDocument> recoveredProposal(const DocumentSource &source)
{
    for (const std::shared_ptr<Document> &companion : source.companions) {
        if (auto legend = std::dynamic_pointer_cast<LegendDocument>(companion); legend && legend->isUntitled())
            return legend;
    }
    return nullptr;
}

/// For a level that names none.
QString usualLegendPath(const DocumentSource &source)
{
    const QString recovered = source.state["legend"].toString();
    return recovered.isEmpty() && !source.path.isEmpty() ? legendPathFor(source.path) : recovered;
}

void settleLegend(Workspace &workspace, ReadLevel &read, const DocumentSource &source)
{
    if (!read.legend) {
        const ChosenLegend chosen =
            chooseLegend(workspace, source.path, usualLegendPath(source), read.level.mainImage());
        read.legend = chosen.document;
        read.legendIsProposed = chosen.notice.has_value();
        if (chosen.notice)
            read.notices.push_back(*chosen.notice);
    }
    for (const LayerId id : read.level.cellLayers()) {
        if (read.legendIsProposed && id != read.level.mainLayer &&
            read.level.layer(id)->as<CellLayer>()->legendPath.isEmpty())
            extendProposedLegend(*read.legend, read.level.image(id));
    }
}

Status readBareImage(Workspace &workspace, ReadLevel &read, const DocumentSource &source)
{
    Result<CellImage> image = workspace.jobs().wait(readingTitle(source.path), [&](Progress &progress) {
        return decodeLayerImage(source.bytes, {.imagePath = source.path}, progress);
    });
    TW_TRY(image);
    ImageFile file(source.path, *image);
    if (!source.state.isEmpty())
        image = file.applyRecoveryState(source.state);
    read.level = Level::ofImage(*image, source.path);
    read.images.emplace(read.level.mainLayer, file);
    if (image->info.animated)
        read.notices.push_back(
            {"animation", Notice::Tone::Warning, Tr::tr("This image is an animation. The level is its first frame.")});
    return {};
}

/// Gives the layers of `read.level` the legends, and the images that they lack.
Status completeStack(Workspace &workspace, ReadLevel &read, const DocumentSource &source)
{
    const Level &level = read.level;
    const auto ownLegendOf = [&level](LayerId id) { return level.layer(id)->as<CellLayer>()->legendPath; };
    std::map<QString, Result<MatcherPtr>> matchers;
    const auto open = [&](const QString &path) {
        const Result<std::shared_ptr<LegendDocument>> legend = LegendDocument::open(workspace, path);
        matchers.emplace(path, legend.map([](const auto &document) { return document->matcher(); }));
        return legend.value_or(nullptr);
    };
    for (const LayerId id : level.cellLayers()) {
        if (!ownLegendOf(id).isEmpty())
            read.layerLegends.push_back(open(ownLegendOf(id)));
    }

    LevelSources sources;
    if (source.state.isEmpty() && !level.legendPath.isEmpty()) {
        read.legend = open(level.legendPath);
    } else {
        QString path = usualLegendPath(source);
        if (path.isEmpty() && std::ranges::none_of(level.cellLayers(), &QString::isEmpty, ownLegendOf))
            path = ownLegendOf(level.mainLayer);
        if (!read.legend && !path.isEmpty())
            read.legend = LegendDocument::open(workspace, path).value_or(nullptr);
        // No file has this name. A proposal is made from the images, so a blank legend stands in while they are read.
        sources.legendPath = "?";
        matchers.emplace("?", read.legend ? read.legend->matcher() : std::make_shared<const Matcher>(Legend()));
    }
    sources.legend = [&matchers](const QString &path) { return matchers.at(path); };

    QHash<QString, QByteArray> digests;
    const Result<LoadedLevel> loaded = workspace.jobs().wait(readingTitle(source.path), [&](Progress &progress) {
        sources.image = [&](const CellLayer &layer, int scale) {
            return readFile(layer.imagePath)
                .and_then([&](const QByteArray &bytes) {
                    digests[layer.imagePath] = digestOf(bytes);
                    return decodeLayerImage(bytes, layer, progress);
                })
                .and_then([&](const CellImage &image) { return image.rescaled(scale, layer.imagePath); });
        };
        Diagnostics warnings;
        return loadLevel(level, source.path, sources, warnings);
    });
    TW_TRY(loaded);
    read.level = loaded->level;
    for (const LayerId id : read.level.cellLayers()) {
        const CellLayer &layer = *read.level.layer(id)->as<CellLayer>();
        read.images.try_emplace(id, layer.imagePath, layer.image, digests[layer.imagePath]);
    }
    return {};
}

Status readStack(Workspace &workspace, ReadLevel &read, const DocumentSource &source)
{
    Result<Level> level = workspace.jobs().wait(readingTitle(source.path), [&](Progress &progress) {
        if (isStackCopy(source.bytes))
            return decodeStackCopy(source.bytes, read.images, progress);
        return isLevelFile(source.path) ? parseLevelFile(source.bytes, source.path) : readLayeredLevel(source.path);
    });
    TW_TRY(level);
    read.level = std::move(*level);
    return completeStack(workspace, read, source);
}

} // namespace

Result<CellImage> decodeLayerImage(const QByteArray &bytes, const CellLayer &layer, Progress &progress)
{
    Result<std::unique_ptr<ImageReader>> reader = openImage(bytes, layer.imagePath);
    TW_TRY(reader);
    if (!layer.part.isEmpty())
        reader = (*reader)->openPart(layer.part);
    TW_TRY(reader);
    return readCellImage(**reader, 1, layer.imagePath, &progress);
}

Result<ReadLevel> readLevel(Workspace &workspace, const DocumentSource &source,
                            const std::shared_ptr<LegendDocument> &current)
{
    ReadLevel read{.legend = current ? current : recoveredProposal(source)};
    const bool isStack = isStackCopy(source.bytes) || isLevelFile(source.path) || isLayeredImage(source.path);
    TW_TRY(isStack ? readStack(workspace, read, source) : readBareImage(workspace, read, source));
    settleLegend(workspace, read, source);
    return read;
}

} // namespace tw
