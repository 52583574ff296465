#include "core/base/files/paths.h"
#include "core/board/board_items.h"
#include "core/board/regions/region_geometry.h"
#include "core/formats/board_formats.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/image/image_reader.h"

#include <QFileInfo>

#include <numeric>

namespace tw {
namespace {

/// A Tiled map measures whole tiles, so the grid is the largest one up to this size that fits the board exactly.
constexpr int largestBoardGrid = 64;

int boardGridSize(QSize size)
{
    int side = largestBoardGrid;
    while (std::gcd(size.width(), size.height()) % side != 0)
        --side;
    return side;
}

TiledLayer squareLayer(const char *name, const BoardResult &board, const std::vector<int> &squares, qint64 firstId,
                       Engine engine)
{
    TiledLayer layer = TiledLayer::named(name);
    layer.forEachObject = [&board, &squares, firstId, engine](const TiledObjectVisitor &visit) -> Status {
        for (int number = 0; const int index : squares) {
            const Square &square = board.squares[index];
            TiledObject point = tiledObjectOf(board.toJson(square), {"x", "y", board.regions ? "outlines" : "x"});
            point.attributes["id"] = firstId + number++;
            if (square.onPath && !board.regions)
                point.attributes["name"] = std::to_string(number);
            point.place({square.position, QSizeF(0, 0)});
            point.shape = TiledObject::Shape::Point;
            if (engine == Engine::Pygame)
                renameForPygame(point.properties, PropertyOwner::Object);
            TW_TRY(visit(point));
        }
        return {};
    };
    return layer;
}

TiledLayer routeLayer(const BoardResult &board, qint64 id, Engine engine)
{
    TiledObject line = tiledObjectOf({{"type", "route"}, {"closed", board.closed}}, {});
    line.attributes["id"] = id;
    line.shape = TiledObject::Shape::Polyline;
    const std::vector<QPoint> positions = board.positionsOf(board.path);
    for (const QPoint position : positions)
        line.points << position - positions.front();
    if (board.closed)
        line.points << QPointF();
    line.place({positions.front(), QSizeF(0, 0)});
    if (engine == Engine::Pygame)
        renameForPygame(line.properties, PropertyOwner::Object);
    TiledLayer layer = TiledLayer::named("route");
    layer.forEachObject = [line](const TiledObjectVisitor &visit) { return visit(line); };
    return layer;
}

using BoardShapeAdder = std::function<Status(const Json &fields, TiledObject::Shape, const QPolygon &)>;

TiledLayer shapeLayer(const char *name, qint64 firstId, Engine engine,
                      const std::function<Status(const BoardShapeAdder &)> &addAll)
{
    TiledLayer layer = TiledLayer::named(name);
    layer.forEachObject = [=](const TiledObjectVisitor &visit) {
        qint64 id = firstId;
        return addAll([&](const Json &fields, TiledObject::Shape shape, const QPolygon &corners) {
            TiledObject object = tiledObjectOf(fields, {});
            object.attributes["id"] = id++;
            object.shape = shape;
            object.points = corners.translated(-corners.first());
            object.place({corners.first(), QSizeF(0, 0)});
            if (engine == Engine::Pygame)
                renameForPygame(object.properties, PropertyOwner::Object);
            return visit(object);
        });
    };
    return layer;
}

void addLinkLayer(TiledMap &map, const BoardResult &board, Engine engine)
{
    map.layers.push_back(shapeLayer("links", map.nextObjectId, engine, [&board](const BoardShapeAdder &add) -> Status {
        for (const PlacedLink &placed : board.links) {
            Json fields = squareLinkJson(placed.link);
            fields["type"] = "link";
            TW_TRY(add(fields, TiledObject::Shape::Polyline,
                       QPolygon({board.squares[placed.from].position, board.squares[placed.to].position})));
        }
        return {};
    }));
    map.nextObjectId += std::ssize(board.links);
}

void addOutlineLayer(TiledMap &map, const BoardResult &board, Engine engine)
{
    map.layers.push_back(
        shapeLayer("outlines", map.nextObjectId, engine, [&board](const BoardShapeAdder &add) -> Status {
            for (const Square &square : board.squares) {
                const RegionShape *shape = board.shapeOf(square);
                for (size_t index = 0; shape != nullptr && index < shape->outlines.size(); ++index) {
                    const QPolygon &outline = shape->outlines[index];
                    TW_TRY(add({{"type", isHole(outline) ? "hole" : "island"}, {"region", square.id}},
                               TiledObject::Shape::Polygon, outline));
                }
            }
            return {};
        }));
    for (const Square &square : board.squares)
        map.nextObjectId += board.shapeOf(square) != nullptr ? std::ssize(board.shapeOf(square)->outlines) : 0;
}

Result<ExportFiles> boardAsTiled(const ConvertedBoard &source, ExportJob &job, TiledWriter write)
{
    const BoardResult &board = source.result;
    const QSize size = board.size.expandedTo({1, 1});
    const int side = boardGridSize(size);
    TiledMap map;
    map.size = size / side;
    map.tileSize = {side, side};
    if (const QString &backdrop = source.board.backdrop; !backdrop.isEmpty()) {
        const auto reader = openImage(backdrop);
        TW_TRY(reader);
        // Where a stream ends up is not known, so only an absolute path can work from there.
        const QString &target = job.request.target;
        map.layers.push_back(TiledLayer::named("backdrop"));
        map.layers.back().image =
            TiledImage{target.isEmpty() ? QFileInfo(backdrop).absoluteFilePath() : relativeTo(target, backdrop),
                       (*reader)->info().size};
    }
    const Engine engine = job.request.options.engine;
    if (board.regions)
        addOutlineLayer(map, board, engine);
    else if (board.path.size() > 1)
        map.layers.push_back(routeLayer(board, map.nextObjectId++, engine));
    if (board.hasLinks)
        addLinkLayer(map, board, engine);
    map.layers.push_back(squareLayer(board.regions ? "regions" : "path", board, board.path, map.nextObjectId, engine));
    map.nextObjectId += std::ssize(board.path);
    if (board.hasOthers)
        map.layers.push_back(squareLayer("others", board, board.others, map.nextObjectId, engine));
    map.nextObjectId += std::ssize(board.others);
    return ExportFiles{textContent(job.progress, [map, write](TextOutput &out) { return write(map, out); }), {}};
}

} // namespace

Result<ExportFiles> boardAsTmj(const ConvertedBoard &source, ExportJob &job)
{
    return boardAsTiled(source, job, writeTmj);
}

Result<ExportFiles> boardAsTmx(const ConvertedBoard &source, ExportJob &job)
{
    return boardAsTiled(source, job, writeTmx);
}

} // namespace tw
