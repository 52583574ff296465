#include "core/tile/tile_export.h"

#include "core/base/file_io.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/image/image_writer.h"
#include "core/tile/data_folder.h"
#include "core/tile/tile_file.h"

#include <QDir>

namespace tw {

std::vector<TileInput> findTileFiles(const QStringList &inputs, Outcome &planning)
{
    std::vector<TileInput> found;
    QSet<QString> seen;
    const auto add = [&](const QString &path, const QString &relative) {
        const qsizetype before = seen.size();
        seen.insert(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        if (seen.size() > before)
            found.push_back({path, tilePicturePath(relative)});
    };
    for (const QString &input : inputs) {
        if (!QFileInfo(input).isDir()) {
            add(input, QFileInfo(input).fileName());
            continue;
        }
        planning.dependencies << listFolders(input);
        const QStringList files = listFiles(input, Depth::Recursive, tileFileEnding);
        if (files.isEmpty())
            planning.diagnostics.push_back(warning(input, Tr::tr("the folder holds no Tile Files (*.tile.txt)")));
        for (const QString &path : files)
            add(path, path.sliced(joinPath(input, {}).size()));
    }
    return found;
}

QString tilePicturePath(const QString &tilePath)
{
    return joinPath(QFileInfo(tilePath).path(), documentStem(tilePath) + ".png");
}

Outcome writeRenderedTile(const RenderedTile &rendered, const QString &target, bool strict)
{
    Outcome outcome = rendered.outcome;
    if (stopsOutput(outcome.diagnostics, strict))
        return outcome;
    const Status written = checkNotAnInput(target, outcome.dependencies).and_then([&] {
        return writeFile(target, encodePng(rendered.picture, {.marked = true}));
    });
    if (!written)
        outcome.diagnostics.push_back(written.error());
    return outcome;
}

Batch planTileExport(const TileExport &request)
{
    Batch batch;
    if (const Status found = request.dataFolder.isEmpty() ? Status() : checkDataFolder(request.dataFolder); !found) {
        batch.planning = {{found.error()}, {request.dataFolder}};
        return batch;
    }
    const auto libraries = std::make_shared<const AssetLibraries>(request.dataFolder);
    const bool intoFolder = isFolderTarget(request.target);
    const bool isAltered = request.render.resize != 1 || !request.render.border;
    QHash<QString, QString> writers;
    for (const TileInput &input : findTileFiles(request.inputs, batch.planning)) {
        const QString target = request.target.isEmpty() ? tilePicturePath(input.path)
                               : intoFolder             ? joinPath(request.target, input.pictureName)
                                                        : request.target;
        if (isAltered && canonicalPath(target) == canonicalPath(tilePicturePath(input.path))) {
            batch.planning.diagnostics.push_back(error(
                input.path, Tr::tr("a resized or borderless picture may not take the place of the tile's own PNG"),
                Tr::tr("choose another target")));
            continue;
        }
        QString &writer = writers[QDir::cleanPath(target)];
        if (!writer.isEmpty()) {
            batch.planning.diagnostics.push_back(
                error(input.path,
                      Tr::tr("%1 is already the target of %2")
                          .arg(QDir::toNativeSeparators(target), QDir::toNativeSeparators(writer)),
                      Tr::tr("export them to different folders")));
            continue;
        }
        writer = input.path;
        batch.tasks.push_back({input.path, [=, render = request.render, strict = request.strict] {
                                   return writeRenderedTile(renderTileFile(input.path, *libraries, render), target,
                                                            strict);
                               }});
    }
    return batch;
}

} // namespace tw
