#include "core/base/paths.h"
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

TiledObjectLayer squareLayer(const char *name, const BoardResult &board, const std::vector<int> &squares)
{
    return {name, [&board, &squares](const TiledObjectVisitor &visit) -> Status {
                for (int number = 0; const int index : squares) {
                    const Square &square = board.squares[index];
                    TiledObject point = tiledObjectOf(board.toJson(square), {"x", "y"});
                    point.attributes["name"] = square.onPath ? std::to_string(++number) : "";
                    point.place({square.position, QSizeF(0, 0)});
                    point.isPoint = true;
                    TW_TRY(visit(point));
                }
                return {};
            }};
}

TiledObjectLayer routeLayer(const BoardResult &board)
{
    TiledObject line = tiledObjectOf({{"type", "route"}, {"closed", board.closed}}, {});
    line.polyline = board.positionsOf(board.path);
    const QPoint start = line.polyline.front();
    if (board.closed)
        line.polyline.push_back(start);
    for (QPoint &point : line.polyline)
        point -= start;
    line.place({start, QSizeF(0, 0)});
    return {"route", [line](const TiledObjectVisitor &visit) { return visit(line); }};
}

Result<ExportFiles> boardAsTiled(const ConvertedBoard &source, ExportJob &job,
                                 Status (*write)(const TiledMap &, TextOutput &))
{
    const BoardResult &board = source.result;
    const QSize size = board.size.expandedTo({1, 1});
    const int side = boardGridSize(size);
    TiledMap map;
    map.size = size / side;
    map.tileSize = {side, side};
    map.objectCount = std::ssize(board.path) + std::ssize(board.others);
    if (const QString &backdrop = source.board.backdrop; !backdrop.isEmpty()) {
        const auto reader = openImage(backdrop);
        TW_TRY(reader);
        // Where a stream ends up is not known, so only an absolute path can work from there.
        const QString &target = job.request.target;
        map.backdrop = {target.isEmpty() ? QFileInfo(backdrop).absoluteFilePath() : relativeTo(target, backdrop),
                        (*reader)->info().size};
    }
    if (board.path.size() > 1) {
        map.objectLayers.push_back(routeLayer(board));
        ++map.objectCount;
    }
    map.objectLayers.push_back(squareLayer("path", board, board.path));
    if (board.hasOthers)
        map.objectLayers.push_back(squareLayer("others", board, board.others));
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
