#include "core/tile/variation.h"

#include "core/base/files/paths.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/scatter.h"
#include "core/tile/tile_export.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

/// Equal for tiles that differ only in their comments, layout or letter case.
QString lookOfTile(const Tile &tile)
{
    return (tile.ground.toString() + '\n' + tile.border.toString() + '\n' + formatElements(tile.elements))
        .toCaseFolded();
}

QStringList variationPaths(const QString &tilePath, int count)
{
    static const QRegularExpression numbered("_\\d+$");
    const QString stem = joinPath(QFileInfo(tilePath).path(), documentStem(tilePath).remove(numbered));
    QStringList paths;
    for (int number = 1; paths.size() < count; ++number) {
        const QString path = stem + '_' + QString::number(number) + tileFileEnding.toString();
        if (!QFileInfo::exists(path) && !QFileInfo::exists(tilePicturePath(path)))
            paths << path;
    }
    return paths;
}

} // namespace

Identifier randomMember(const AssetLibrary &library, const Asset &asset, Random &random)
{
    const QStringList names = library.groupNames(asset);
    return names.isEmpty() ? asset.id : asset.id.withName(names[random.below(names.size())]);
}

Identifier otherMember(const AssetLibrary &library, const Asset &asset, Random &random)
{
    QStringList names = library.groupNames(asset);
    names.removeIf([&](const QString &name) { return sameName(name, asset.id.name); });
    return names.isEmpty() ? asset.id : asset.id.withName(names[random.below(names.size())]);
}

Identifier nextMember(const AssetLibrary &library, const Asset &asset)
{
    const QStringList names = library.groupNames(asset);
    if (names.isEmpty())
        return asset.id;
    const auto at = std::ranges::find_if(names, [&](const QString &name) { return sameName(name, asset.id.name); });
    return asset.id.withName(at == names.end() || at + 1 == names.end() ? names.first() : *(at + 1));
}

Tile makeVariation(Tile tile, TileArt &art, const VariationSettings &settings, int number)
{
    constexpr int attempts = 8;
    Random random(mixBits(settings.seed) + number);
    const Footing footing(tile, art);
    for (int row = 0; row < std::ssize(tile.elements); ++row) {
        if (std::ranges::binary_search(settings.kept, row))
            continue;
        Element &element = tile.elements[row];
        element.id = randomMember(*art.library(), {AssetKind::Element, element.id}, random);
        if (settings.flip)
            element.flipped = random.coin();
        const QPoint foot = art.foot(element);
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const QPoint shift = randomPointInDisc(random, settings.jitter);
            if (footing.holds(foot + shift) || !footing.holds(foot)) {
                element.position = withinCoordinateLimit(element.position + shift);
                break;
            }
        }
    }
    return tile;
}

std::vector<Variation> planVariations(const Tile &tile, const QString &tilePath, TileArt &art,
                                      const VariationSettings &settings, const Progress &progress)
{
    constexpr int mostRepeatsInARow = 200;
    QSet<QString> known{lookOfTile(tile)};
    for (const QString &path : listFiles(QFileInfo(tilePath).path(), Depth::Flat, tileFileEnding))
        known << lookOfTile(readTile(path).tile);
    const QStringList paths = variationPaths(tilePath, settings.count);
    // The tiles of earlier runs come up again first.
    const qsizetype patience = known.size() + mostRepeatsInARow;
    std::vector<Variation> variations;
    for (int number = 0, repeats = 0;
         std::ssize(variations) < settings.count && repeats < patience && !progress.isCancelled(); ++number) {
        Tile varied = makeVariation(tile, art, settings, number);
        const QString look = lookOfTile(varied);
        repeats = known.contains(look) ? repeats + 1 : 0;
        if (repeats == 0)
            variations.push_back({paths[std::ssize(variations)], std::move(varied)});
        known << look;
    }
    return variations;
}

} // namespace tw
