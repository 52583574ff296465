#include "core/project/plan/tile_steps.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/atlas/atlas.h"
#include "core/project/outcomes.h"
#include "core/tile/data_folder.h"

#include <QDir>

namespace tw {
namespace {

void addAtlasStep(Plan &plan, const QString &source, const std::vector<TileInput> &tiles, const ExportOrder &order)
{
    Step &step = plan.steps.emplace_back(order.stepFor(source, order.target));
    for (const TileInput &tile : tiles)
        step.settings += '\n' + tile.path + '\n' + tile.pictureName;
    step.run = [tiles, order](const Delivery &deliver, Progress &progress) {
        return writeAtlas(tiles, order.requestFor(order.target, deliver), order.jobs, progress);
    };
}

void addTilePictureSteps(Plan &plan, const std::vector<TileInput> &tiles, const ExportOrder &order)
{
    const auto libraries = std::make_shared<const AssetLibraries>(order.options.dataFolder, order.caches.tileSprites);
    const TileRenderOptions render = tileRenderOptions(order.options);
    const bool intoFolder = isFolderTarget(order.target);
    const bool isAltered = render.resize != 1 || !render.border;
    QHash<QString, QString> writers;
    for (const TileInput &tile : tiles) {
        const QString file = order.target.isEmpty() ? tilePicturePath(tile.path)
                             : intoFolder           ? joinPath(order.target, tile.pictureName)
                                                    : order.target;
        if (isAltered && canonicalPath(file) == canonicalPath(tilePicturePath(tile.path))) {
            plan.planning.diagnostics.push_back(
                error(tile.path, Tr::tr("a resized or borderless picture may not take the place of the tile's own PNG"),
                      Tr::tr("choose another target")));
            continue;
        }
        QString &writer = writers[QDir::cleanPath(file)];
        if (!writer.isEmpty()) {
            plan.planning.diagnostics.push_back(
                error(tile.path,
                      Tr::tr("%1 is already the target of %2")
                          .arg(QDir::toNativeSeparators(file), QDir::toNativeSeparators(writer)),
                      Tr::tr("export them to different folders")));
            continue;
        }
        writer = tile.path;
        plan.steps.emplace_back(order.stepFor(tile.path, file)).run =
            [libraries, render, file, path = tile.path, strict = order.strict](const Delivery &deliver, Progress &) {
                RenderedTile rendered = renderTileFile(path, *libraries, render);
                if (!stopsOutput(rendered.outcome.diagnostics, strict))
                    recordFailure(deliver(file, pngContent(rendered.picture)), rendered.outcome);
                return std::move(rendered.outcome);
            };
    }
}

} // namespace

void addTileSteps(Plan &plan, const QString &source, const std::vector<TileInput> &tiles, const ExportOrder &order)
{
    if (const QString &data = order.options.dataFolder; !data.isEmpty()) {
        plan.planning.dependencies << data;
        if (recordFailure(checkDataFolder(data), plan.planning))
            return;
        plan.dataFolders << data;
    }
    for (const TileInput &tile : tiles)
        plan.inputs << tile.path;
    if (order.format->id != "atlas")
        addTilePictureSteps(plan, tiles, order);
    else if (!tiles.empty())
        addAtlasStep(plan, source, tiles, order);
}

Plan planTiles(const QStringList &inputs, const ExportOrder &order)
{
    Plan plan;
    const std::vector<TileInput> tiles = findTileFiles(inputs, plan.planning);
    if (order.format->id != "atlas" || !stopsOutput(plan.planning.diagnostics, order.strict))
        addTileSteps(plan, order.target, tiles, order);
    return plan;
}

} // namespace tw
