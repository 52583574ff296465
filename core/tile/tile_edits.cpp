#include "core/tile/tile_edits.h"

#include "core/base/limits.h"
#include "core/tile/scatter.h"

#include <algorithm>

namespace tw {
namespace {

/// The ground elements' rows, back to front.
std::vector<int> groundOrder(const std::vector<Element> &elements)
{
    std::vector<int> order;
    for (int row = 0; row < std::ssize(elements); ++row) {
        if (elements[row].layer == Layer::Ground)
            order.push_back(row);
    }
    std::ranges::sort(order, {}, [&](int row) { return std::pair(elements[row].sort, row); });
    return order;
}

int solidPixels(const Sprite &sprite, const QRect &area)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const Sprite::Run &run : sprite.runs(y)) {
            const int to = std::min(run.x + run.length, area.right() + 1);
            for (int x = std::max(run.x, area.left()); x < to; ++x)
                count += qAlpha(sprite.pixels(run)[x - run.x]) >= 128 ? 1 : 0;
        }
    }
    return count;
}

std::vector<QPoint> rectangularNeighbours(QSize step)
{
    std::vector<QPoint> offsets(9);
    for (int i = 0; i < 9; ++i)
        offsets[i] = {(i % 3 - 1) * step.width(), (i / 3 - 1) * step.height()};
    return offsets;
}

} // namespace

ElementRows addElements(Tile &tile, std::vector<Element> elements)
{
    int sort = frontSort(tile);
    for (const int row : groundOrder(elements))
        elements[row].sort = std::min(sort++, limits::coordinate);
    ElementRows rows;
    for (Element &element : elements) {
        element.position = withinCoordinateLimit(element.position);
        rows.push_back(static_cast<int>(tile.elements.size()));
        tile.elements.push_back(std::move(element));
    }
    return rows;
}

void removeElements(Tile &tile, const ElementRows &rows)
{
    std::vector<Element> kept;
    for (int row = 0; row < std::ssize(tile.elements); ++row) {
        if (!std::ranges::binary_search(rows, row))
            kept.push_back(std::move(tile.elements[row]));
    }
    tile.elements = std::move(kept);
}

void moveElements(Tile &tile, const ElementRows &rows, QPoint by)
{
    for (const int row : rows)
        tile.elements[row].position = withinCoordinateLimit(tile.elements[row].position + by);
}

void setLayer(Tile &tile, const ElementRows &rows, Layer layer)
{
    int sort = frontSort(tile);
    for (const int row : rows) {
        Element &element = tile.elements[row];
        if (std::exchange(element.layer, layer) != layer)
            element.sort = layer == Layer::Ground ? std::min(sort++, limits::coordinate) : 0;
    }
}

void restackGround(Tile &tile, const ElementRows &rows, Restack how)
{
    const std::vector<int> before = groundOrder(tile.elements);
    const bool forward = how == Restack::Forward || how == Restack::ToFront;
    const bool allTheWay = how == Restack::ToFront || how == Restack::ToBack;
    // A step and a half passes exactly one neighbour; places are doubled to keep them whole.
    const qsizetype shift = (forward ? 1 : -1) * (allTheWay ? 2 * std::ssize(before) + 1 : 3);
    std::vector<std::pair<qsizetype, int>> places;
    places.reserve(before.size());
    for (const int row : before)
        places.emplace_back(2 * std::ssize(places) + (std::ranges::binary_search(rows, row) ? shift : 0), row);
    std::ranges::sort(places);
    if (std::ranges::equal(places, before, {}, &std::pair<qsizetype, int>::second))
        return;
    for (int sort = 0; sort < std::ssize(places); ++sort)
        tile.elements[places[sort].second].sort = sort;
}

QPoint centredPosition(const Tile &tile, QSize pictureSize)
{
    const QSize spare = tile.size - pictureSize;
    return {spare.width() / 2, spare.height() / 2};
}

void setCentred(Tile &tile, const Asset &asset, QSize pictureSize)
{
    const QPoint position = centredPosition(tile, pictureSize);
    if (asset.kind == AssetKind::Border) {
        tile.border = asset.id;
        tile.borderPosition = position;
        return;
    }
    if (tile.ground.isEmpty())
        tile.stated += {TileField::GroundPosition, TileField::GroundRender};
    tile.ground = asset.id;
    tile.groundPosition = position;
}

void replaceAsset(Tile &tile, const Asset &asset, const Identifier &with)
{
    const auto replace = [&](AssetKind kind, Identifier &id) {
        if (asset == Asset{kind, id})
            id = with;
    };
    replace(AssetKind::Ground, tile.ground);
    replace(AssetKind::Border, tile.border);
    for (Element &element : tile.elements)
        replace(AssetKind::Element, element.id);
}

void mendGroup(Tile &tile, const AssetLibrary &library, const Identifier &from, const Identifier &to)
{
    const auto exists = [&](const Identifier &id) { return library.file({AssetKind::Element, id}).exists; };
    for (Element &element : tile.elements) {
        if (element.id == from.withName(element.id.name) && !exists(element.id) && exists(to.withName(element.id.name)))
            element.id = to.withName(element.id.name);
    }
}

std::optional<Layer> usualLayer(const Tile &tile, const Identifier &id)
{
    const auto sibling = std::find_if(tile.elements.rbegin(), tile.elements.rend(), [&](const Element &element) {
        return element.id.group == id.group && element.id.pack == id.pack;
    });
    return sibling == tile.elements.rend() ? std::nullopt : std::optional(sibling->layer);
}

std::vector<QPoint> neighbourOffsets(const Sprite *ground, QSize canvas)
{
    if (ground == nullptr || ground->bounds().isEmpty())
        return rectangularNeighbours(canvas);
    const QRect box = ground->bounds();
    const int width = box.width();
    const int height = box.height();
    const double area = solidPixels(*ground, box);
    if (area > 0.92 * width * height || area == 0)
        return rectangularNeighbours(box.size());
    const qint64 alongTop = solidPixels(*ground, {box.left(), box.top() + height / 32, width, 1});
    const qint64 alongSide = solidPixels(*ground, {box.left() + width / 32, box.top(), 1, height});
    // Shapes that fill the plane each take up their own area, which gives the step between columns or rows.
    if (alongTop * height > alongSide * width) {
        const int step = qRound(area / height);
        return {{0, -height},        {-step, -height / 2}, {step, -height / 2}, {},
                {-step, height / 2}, {step, height / 2},   {0, height}};
    }
    const int step = qRound(area / width);
    return {{-width / 2, -step}, {width / 2, -step}, {-width, 0},      {},
            {width, 0},          {-width / 2, step}, {width / 2, step}};
}

} // namespace tw
