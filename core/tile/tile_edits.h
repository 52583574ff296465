#pragma once

#include "core/tile/tile_art.h"

#include <optional>

namespace tw {

/// Indices of a tile's elements, ascending.
using ElementRows = std::vector<int>;

/// Appends copies, with those on the ground layer in front of it, and gives their rows.
ElementRows addElements(Tile &tile, std::vector<Element> elements);
void removeElements(Tile &tile, const ElementRows &rows);
void moveElements(Tile &tile, const ElementRows &rows, QPoint by);
/// What comes to the ground layer goes in front of it.
void setLayer(Tile &tile, const ElementRows &rows, Layer layer);

enum class Restack { Forward, Backward, ToFront, ToBack };
/// Moves the ground elements among `rows` in the ground order, which is then numbered from 0.
void restackGround(Tile &tile, const ElementRows &rows, Restack how);

QPoint centredPosition(const Tile &tile, QSize pictureSize);
/// Makes `asset` the ground or the border, in the middle of the canvas.
void setCentred(Tile &tile, const Asset &asset, QSize pictureSize);
/// Everywhere that the tile uses `asset`.
void replaceAsset(Tile &tile, const Asset &asset, const Identifier &with);
/// Moves the missing elements of one member's group into that of another, where it has their names.
void mendGroup(Tile &tile, const AssetLibrary &library, const Identifier &from, const Identifier &to);

/// The layer of the tile's last element from the same group.
std::optional<Layer> usualLayer(const Tile &tile, const Identifier &id);

/// Where copies of a tile lie around it on a map, back to front and with (0, 0) for itself. The ground's outline
/// tells flat hexagons, pointy ones and rectangles apart.
std::vector<QPoint> neighbourOffsets(const Sprite *ground, QSize canvas);

} // namespace tw
