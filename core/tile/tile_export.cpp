#include "core/tile/tile_export.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_writer.h"
#include "core/tile/file/tile_file.h"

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

} // namespace tw
