#include "core/tile/pack/pack_usage.h"

#include "core/base/batch.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace tw {
namespace {

QString usageKey(AssetKind kind, const Identifier &id)
{
    return QString::number(static_cast<int>(kind)) +
           id.toString().normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

QStringList packTileFiles(const QString &dataFolder)
{
    if (dataFolder.isEmpty())
        return {};
    QStringList files = listFiles(tilesFolder(dataFolder), Depth::Recursive, tileFileEnding) +
                        listFiles(workbenchFolder(dataFolder), Depth::Recursive, tileFileEnding);
    std::sort(files.begin(), files.end(), naturalLess);
    return files;
}

void forEachIdentifier(Tile &tile, const std::function<void(AssetKind, Identifier &)> &visit)
{
    if (!tile.ground.isEmpty())
        visit(AssetKind::Ground, tile.ground);
    if (!tile.border.isEmpty())
        visit(AssetKind::Border, tile.border);
    for (Element &element : tile.elements)
        visit(AssetKind::Element, element.id);
}

PackUsage::PackUsage(const QString &dataFolder, Progress &progress) : m_tiles(packTileFiles(dataFolder))
{
    std::vector<Tile> tiles(m_tiles.size());
    progress.addSteps(m_tiles.size());
    parallelFor(m_tiles.size(), 0, [&](qsizetype index) {
        // A tile with a mistake still names art, which must not pass for unused.
        if (!progress.isCancelled())
            tiles[index] = readTile(m_tiles.at(index)).tile;
        tiles[index].source.reset();
        progress.advance();
    });
    for (int index = 0; index < std::ssize(tiles); ++index) {
        forEachIdentifier(tiles[index], [&](AssetKind kind, const Identifier &id) {
            m_tilesByArt[usageKey(kind, id)].push_back(index);
        });
        for (const Element &element : tiles[index].elements)
            ++m_layersByGroup[usageKey(AssetKind::Element, element.id.withName({}))]
                             [static_cast<size_t>(element.layer)];
    }
}

QStringList PackUsage::tilesUsing(const std::vector<Asset> &assets) const
{
    std::set<int> indices;
    for (const Asset &asset : assets) {
        const std::vector<int> users = m_tilesByArt.value(usageKey(asset.kind, asset.id));
        indices.insert(users.begin(), users.end());
    }
    QStringList tiles;
    for (const int index : indices)
        tiles << m_tiles[index];
    return tiles;
}

std::vector<Asset> PackUsage::unusedArt(const AssetLibrary &library) const
{
    std::vector<Asset> unused;
    for (const AssetKind kind : allAssetKinds) {
        for (const Identifier &id : library.list(kind)) {
            if (!m_tilesByArt.contains(usageKey(kind, id)))
                unused.push_back({kind, id});
        }
    }
    return unused;
}

std::optional<Layer> PackUsage::usualLayer(const Identifier &element) const
{
    const auto counts = m_layersByGroup.constFind(usageKey(AssetKind::Element, element.withName({})));
    if (counts == m_layersByGroup.constEnd())
        return {};
    return static_cast<Layer>(std::ranges::max_element(*counts) - counts->begin());
}

Diagnostics unusedArtNote(const QString &dataFolder, Progress &progress)
{
    const PackUsage usage(dataFolder, progress);
    const AssetLibrary library(dataFolder, std::make_shared<SpriteCache>());
    QStringList paths;
    for (const Asset &asset : usage.unusedArt(library))
        paths << QDir::toNativeSeparators(library.file(asset).path.sliced(joinPath(dataFolder, {}).size()));
    if (paths.isEmpty() || usage.tileCount() == 0 || progress.isCancelled())
        return {};
    return {
        note(dataFolder,
             Tr::tr("no tile uses %n picture(s): %1", nullptr, static_cast<int>(paths.size())).arg(paths.join(", ")))};
}

} // namespace tw
