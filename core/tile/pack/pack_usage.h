#pragma once

#include "core/base/progress.h"
#include "core/tile/asset_library.h"
#include "core/tile/tile.h"

#include <QHash>

#include <array>
#include <functional>
#include <optional>

namespace tw {

inline constexpr std::array allAssetKinds{AssetKind::Element, AssetKind::Ground, AssetKind::Border};

/// The Tile Files under Tiles and Workbench.
QStringList packTileFiles(const QString &dataFolder);

/// Visits the ground and the border, if there are any, and each element's art.
void forEachIdentifier(Tile &tile, const std::function<void(AssetKind, Identifier &)> &visit);

/// Which tiles of a User Data Folder use which art. It ignores letter case.
class PackUsage {
public:
    PackUsage() = default;
    /// Reads every tile, on every core.
    PackUsage(const QString &dataFolder, Progress &progress);

    /// The tiles that use any of this art, in natural order.
    [[nodiscard]] QStringList tilesUsing(const std::vector<Asset> &assets) const;
    [[nodiscard]] std::vector<Asset> unusedArt(const AssetLibrary &library) const;
    /// Where the pack puts most elements of this one's group; nothing if no tile has any.
    [[nodiscard]] std::optional<Layer> usualLayer(const Identifier &element) const;

    [[nodiscard]] qsizetype tileCount() const { return m_tiles.size(); }

private:
    QStringList m_tiles;
    QHash<QString, std::vector<int>> m_tilesByArt;
    QHash<QString, std::array<int, 3>> m_layersByGroup;
};

/// A note that names the art which no tile uses, if there is any and there are tiles.
Diagnostics unusedArtNote(const QString &dataFolder, Progress &progress);

} // namespace tw
