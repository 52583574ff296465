#include "core/tile/tile_art.h"

#include "core/base/files/paths.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/file/value_syntax.h"

#include <QSet>

#include <algorithm>
#include <tuple>

namespace tw {

TileArt::TileArt(AssetLibraryPtr library, SpritePtr placeholder)
    : m_library(std::move(library)), m_placeholder(std::move(placeholder))
{
}

TileArt::Piece TileArt::piece(const Asset &asset)
{
    if (const auto found = m_pieces.constFind(asset); found != m_pieces.constEnd())
        return *found;
    Piece loaded;
    if (!asset.id.isEmpty()) {
        const Result<SpritePtr> sprite = m_library->sprite(asset);
        loaded.sprite = sprite.value_or(m_placeholder);
        if (!sprite)
            loaded.failure = sprite.error();
        if (asset.kind == AssetKind::Element)
            loaded.bottomOffset = m_library->meta(asset.id).bottomOffset;
    }
    m_pieces.insert(asset, loaded);
    return loaded;
}

void TileArt::keepLastGood(const TileArt &before)
{
    for (auto piece = m_pieces.begin(); piece != m_pieces.end(); ++piece) {
        if (piece->failure && before.m_pieces.contains(piece.key()) && m_library->file(piece.key()).exists)
            piece->sprite = before.m_pieces[piece.key()].sprite;
    }
}

PlacedSprite TileArt::place(const Element &element, QPoint elementOffset)
{
    SpritePtr sprite = piece({AssetKind::Element, element.id}).sprite;
    const QSize size = sprite ? sprite->size() : QSize(0, 0);
    return {std::move(sprite), element.position + elementOffset - QPoint(size.width() / 2, size.height()),
            element.flipped};
}

QPoint TileArt::foot(const Element &element)
{
    return element.position - QPoint(0, piece({AssetKind::Element, element.id}).bottomOffset);
}

std::vector<int> TileArt::drawingOrder(const Tile &tile)
{
    std::vector<std::tuple<Layer, int, int>> keys;
    keys.reserve(tile.elements.size());
    for (const Element &element : tile.elements)
        keys.emplace_back(element.layer, element.layer == Layer::Ground ? element.sort : foot(element).y(),
                          static_cast<int>(keys.size()));
    std::ranges::sort(keys);
    std::vector<int> order(keys.size());
    std::ranges::transform(keys, order.begin(), [](const auto &key) { return std::get<2>(key); });
    return order;
}

Composition TileArt::compose(const Tile &tile, const std::vector<int> &order)
{
    const Piece ground = piece({AssetKind::Ground, tile.ground});
    Composition composition;
    composition.canvas = QRect(QPoint(), tile.size);
    composition.base = {ground.sprite, tile.groundPosition};
    composition.drawsBase = tile.groundRendered;
    composition.baseIsMask = tile.maskActive && (!ground.failure || ground.sprite != m_placeholder);
    composition.overlay = {piece({AssetKind::Border, tile.border}).sprite, tile.borderPosition};
    composition.sprites.reserve(order.size());
    for (const int index : order)
        composition.sprites.push_back(place(tile.elements[index], tile.elementOffset));
    return composition;
}

Outcome TileArt::inspect(const Tile &tile, const QString &file)
{
    Outcome outcome;
    QSet<QString> seen{QString()};
    const auto depend = [&](const QString &path) {
        const bool isNew = !seen.contains(path);
        if (isNew) {
            seen.insert(path);
            outcome.dependencies << path;
        }
        return isNew;
    };
    const auto look = [&](const Asset &asset, int line) {
        if (asset.id.isEmpty())
            return;
        // Missing art may turn up in another letter case, which shows only in the listing of a folder.
        if (const AssetFile found = m_library->file(asset); depend(found.path) && !found.exists)
            depend(nearestExistingFolder(found.path));
        if (const std::optional<Diagnostic> failure = piece(asset).failure)
            outcome.diagnostics.push_back(located(*failure, file, line));
    };
    look({AssetKind::Ground, tile.ground}, sourceLine(tile, TileField::GroundId));
    look({AssetKind::Border, tile.border}, sourceLine(tile, TileField::BorderId));
    for (const Element &element : tile.elements) {
        look({AssetKind::Element, element.id}, sourceLine(tile, element));
        if (const GroupMeta meta = m_library->meta(element.id); depend(meta.path))
            append(outcome.diagnostics, meta.diagnostics);
    }
    return outcome;
}

} // namespace tw
