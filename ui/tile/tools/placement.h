#pragma once

#include "core/tile/pack/pack_usage.h"
#include "ui/tile/tile_document.h"

class QMimeData;

namespace tw {

/// How new and moved elements land, for drops and tools alike.
struct Placement {
    bool snaps = false;
    int gridStep = 16;
    std::optional<Layer> layer; ///< Empty: as the tile's other elements of the group, or else as the pack's.
    std::shared_ptr<const PackUsage> pack = std::make_shared<PackUsage>();

    [[nodiscard]] QPoint snapped(QPoint point) const;
    [[nodiscard]] Layer layerFor(const Tile &tile, const Identifier &id) const;
    /// An element whose foot is at `point` on the canvas.
    [[nodiscard]] Element elementAt(const TileDocument &document, const Identifier &id, QPoint point) const;
    /// Adds an element there, or sets the ground or the border.
    void place(TileDocument &document, const Asset &asset, QPoint point) const;
};

QPoint pixelAt(QPointF position);

/// What is dragged from the library. The caller owns it.
QMimeData *assetMimeData(const Asset &asset);
std::optional<Asset> assetOfMimeData(const QMimeData &data);
/// The dragged files, if all of them are PNGs.
QStringList pngFilesOf(const QMimeData &data);

} // namespace tw
