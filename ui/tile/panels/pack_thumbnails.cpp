#include "ui/tile/panels/pack_thumbnails.h"

#include "core/image/image_reader.h"
#include "core/image/resample.h"
#include "core/tile/file/tile_file.h"
#include "ui/tile/missing_art.h"

#include <QDir>

namespace tw {

QImage tileThumbnail(const Tile &tile, const AssetLibraryPtr &library, QSize box)
{
    try {
        const Composition composition = TileArt(library, missingArtSprite()).compose(tile);
        return shrunkToFit(composite(composition, composition.canvas), box);
    } catch (const std::bad_alloc &) {
        return {};
    }
}

Thumbnail thumbnailOfTileFile(const QString &path, const AssetLibraryPtr &library)
{
    const auto render = [path, library](QSize box) {
        const ParsedTile parsed = readTile(path);
        if (hasErrors(parsed.diagnostics) || hasErrors(TileArt(library).inspect(parsed.tile, path).diagnostics))
            return QImage();
        return tileThumbnail(parsed.tile, library, box);
    };
    return {path, path.sliced(path.lastIndexOf('/') + 1).chopped(tileFileEnding.size()),
            QDir::toNativeSeparators(path.mid(library->dataFolder().size() + 1)), render};
}

Thumbnail thumbnailOfAsset(const Asset &asset, const AssetLibraryPtr &library)
{
    // Not through the sprite cache, where browsing would push out the art that is in use.
    const auto render = [asset, library](QSize box) {
        const Result<QImage> picture = readPicture(library->file(asset).path);
        return picture ? shrunkToFit(picture->copy(Sprite(*picture).bounds()), box) : QImage();
    };
    const QString id = asset.id.toString();
    return {QString::number(static_cast<int>(asset.kind)) + id, asset.id.name, id, render};
}

} // namespace tw
