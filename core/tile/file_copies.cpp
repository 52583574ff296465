#include "core/tile/file_copies.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/tile/data_folder.h"
#include "core/tile/tile_export.h"

#include <QDir>

#include <algorithm>

namespace tw {

FileCopy planCopy(const QString &source, const QString &target)
{
    if (!QFileInfo::exists(target))
        return {source, target};
    const bool same = QFileInfo(source).size() == QFileInfo(target).size() && readFile(source) == readFile(target);
    return {source, target, same ? FileCopy::Effect::ChangesNothing : FileCopy::Effect::Replaces};
}

std::vector<FileCopy> planTileCopies(const QStringList &tilePaths, const QString &from, const QString &to)
{
    std::vector<FileCopy> copies;
    for (const QString &tilePath : tilePaths) {
        for (const QString &path : {tilePath, tilePicturePath(tilePath)}) {
            if (QFileInfo::exists(path))
                copies.push_back(planCopy(path, joinPath(to, QDir(from).relativeFilePath(path))));
        }
    }
    return copies;
}

Diagnostics copyFiles(const std::vector<FileCopy> &copies, Progress &progress)
{
    Batch batch;
    for (const FileCopy &copy : copies) {
        if (copy.effect == FileCopy::Effect::ChangesNothing)
            continue;
        batch.tasks.push_back({copy.source, [&copy] {
                                   const Status copied = readFile(copy.source).and_then([&](const QByteArray &bytes) {
                                       return writeFile(copy.target, bytes);
                                   });
                                   return copied ? Outcome() : Outcome{{copied.error()}};
                               }});
    }
    return runBatch(batch, progress).diagnostics;
}

QString commonFolder(const QStringList &files)
{
    QString folder = QFileInfo(files.value(0)).path();
    for (const QString &file : files) {
        while (!file.startsWith(joinPath(folder, {})) && QFileInfo(folder).path() != folder)
            folder = QFileInfo(folder).path();
    }
    return folder;
}

std::optional<Asset> assetOfFile(const AssetLibrary &library, const QString &path)
{
    if (library.dataFolder().isEmpty() || !hasEnding(path, u".png"))
        return std::nullopt;
    for (const AssetKind kind : {AssetKind::Element, AssetKind::Ground, AssetKind::Border}) {
        const QString folder = library.kindFolder(kind);
        const QStringList parts = relativeTo(joinPath(folder, "any"), path).chopped(4).split('/');
        if (isInsideFolder(path, folder) && std::ranges::all_of(parts, isIdentifierPart))
            return Asset{kind, Identifier::fromParts(parts)};
    }
    return std::nullopt;
}

} // namespace tw
