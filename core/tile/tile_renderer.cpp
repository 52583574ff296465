#include "core/tile/tile_renderer.h"

#include "core/base/limits.h"
#include "core/image/resample.h"
#include "core/tile/file/tile_file.h"

#include <cmath>

namespace tw {
namespace {

Result<QSize> resizedSize(QSize size, double factor, const QString &file)
{
    const auto scaled = [&](int side) { return std::llround(std::clamp(side * factor, 1.0, 1e12)); };
    TW_TRY(limits::checkImageSize(scaled(size.width()), scaled(size.height()), file));
    return QSize(static_cast<int>(scaled(size.width())), static_cast<int>(scaled(size.height())));
}

} // namespace

RenderedTile renderTile(Tile tile, const QString &file, const AssetLibraryPtr &library,
                        const TileRenderOptions &options)
{
    const Result<QSize> size = resizedSize(tile.size, options.resize, file);
    if (!size)
        return {{}, {{size.error()}}};
    if (!options.border)
        tile.border = {};
    TileArt art(library);
    RenderedTile rendered{{}, art.inspect(tile, file)};
    if (hasErrors(rendered.outcome.diagnostics))
        return rendered;
    const Composition composition = art.compose(tile);
    rendered.picture = composite(composition, composition.canvas);
    if (*size != tile.size)
        rendered.picture = resampled(rendered.picture, *size);
    return rendered;
}

RenderedTile renderTileFile(const QString &path, const AssetLibraries &libraries, const TileRenderOptions &options)
{
    ParsedTile parsed = readTile(path);
    RenderedTile rendered;
    if (!hasErrors(parsed.diagnostics))
        rendered = renderTile(std::move(parsed.tile), path, libraries.forTile(path), options);
    append(parsed.diagnostics, rendered.outcome.diagnostics);
    rendered.outcome.diagnostics = std::move(parsed.diagnostics);
    rendered.outcome.dependencies.prepend(path);
    return rendered;
}

Diagnostics checkTileFile(const QString &path, const AssetLibraries &libraries)
{
    ParsedTile parsed = readTile(path);
    if (!hasErrors(parsed.diagnostics))
        append(parsed.diagnostics, TileArt(libraries.forTile(path)).inspect(parsed.tile, path).diagnostics);
    return std::move(parsed.diagnostics);
}

} // namespace tw
