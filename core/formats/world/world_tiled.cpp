#include "core/base/files/paths.h"
#include "core/base/json/json_writer.h"
#include "core/formats/level_formats.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/formats/world/world_layout.h"
#include "core/formats/world_formats.h"
#include "core/legend/object_type.h"

#include <QFileInfo>
#include <QSet>

namespace tw {
namespace {

/// A level's writers refer to these until the whole world is written.
struct MapOfWorld {
    MapOfWorld(ExportRequest own, Progress &progress) : request(std::move(own)), job{request, progress, {}} {}

    ExportRequest request;
    ExportJob job;
    ExportFiles files;
};

} // namespace

Result<ExportFiles> worldAsTiled(const LoadedWorld &world, ExportJob &job)
{
    const Result<std::vector<ResolvedLevel>> levels = resolveWorld(world, job);
    TW_TRY(levels);
    const QString &target = job.request.target;
    ExportFiles files;
    Json maps = Json::array();
    QStringList legends;
    QSet<QString> added;
    for (size_t index = 0; index < levels->size(); ++index) {
        const QString name = world.places[index].name + ".tmj";
        const auto map = std::make_shared<MapOfWorld>(job.request, job.progress);
        map->request.target = joinPath(QFileInfo(target).path(), name);
        const QString &legend = world.levels[index].matcher->legend().path;
        if (!legends.contains(legend))
            legends << legend;
        if (const qsizetype number = legends.indexOf(legend) + 1; job.request.options.sharedTiles)
            map->request.sharedStem = number == 1 ? target : target + '_' + QString::number(number);

        Result<ExportFiles> made = levelAsTmj(world.levels[index], map->job);
        TW_TRY(job.adopt(map->job.outcome));
        TW_TRY(made);
        map->files = std::move(*made);
        map->files.companions.emplace_back(map->request.target, map->files.content);
        for (const auto &[path, content] : map->files.companions) {
            if (!added.contains(path))
                files.companions.emplace_back(path,
                                              [map, &content = content](ByteSink &sink) { return content(sink); });
            added << path;
        }
        const QRectF box = pictureInWorld((*levels)[index].grid(), world.places[index].cells.topLeft());
        maps.push_back({{"fileName", TiledImage{name, {}}.source()},
                        {"x", numberJson(box.x())},
                        {"y", numberJson(box.y())},
                        {"width", numberJson(box.width())},
                        {"height", numberJson(box.height())}});
    }
    const Json root{{"maps", maps}, {"onlyShowAdjacentMaps", false}, {"type", "world"}};
    files.content = bytesContent(QByteArray::fromStdString(toJsonText(root, readableStyle(2)) + '\n'));
    return files;
}

} // namespace tw
