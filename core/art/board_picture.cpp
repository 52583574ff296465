#include "core/art/board_picture.h"

#include "core/art/autotile.h"
#include "core/art/blit.h"

#include <algorithm>

namespace tw {
namespace {

void fillMarker(QImage &picture, const QRect &box, QRgb color)
{
    const QRect visible = box & picture.rect();
    for (int y = visible.top(); y <= visible.bottom(); ++y)
        std::fill_n(reinterpret_cast<QRgb *>(picture.scanLine(y)) + visible.left(), visible.width(), color);
}

/// Each upright edge of an outline turns the region on or off for the rest of its rows.
void fillRegion(QImage &picture, const RegionShape &shape, QRgb color)
{
    std::vector<std::vector<int>> edges(shape.bounds.height());
    for (const QPolygon &outline : shape.outlines) {
        for (qsizetype corner = 0; corner < outline.size(); ++corner) {
            const QPoint to = outline[(corner + 1) % outline.size()];
            for (int y = std::min(outline[corner].y(), to.y()); y < std::max(outline[corner].y(), to.y()); ++y)
                edges[y - shape.bounds.top()].push_back(to.x());
        }
    }
    for (int y = shape.bounds.top(); std::vector<int> &row : edges) {
        std::ranges::sort(row);
        for (size_t edge = 0; edge + 1 < row.size(); edge += 2)
            fillMarker(picture, QRect(row[edge], y, row[edge + 1] - row[edge], 1), color);
        ++y;
    }
}

} // namespace

std::vector<SquareArt> placeBoardArt(const BoardResult &board, Anchor anchor, const LegendArt &art)
{
    std::vector<SquareArt> placed;
    for (int index = 0; index < std::ssize(board.squares); ++index) {
        const Square &square = board.squares[index];
        const size_t before = placed.size();
        for (const int entry : board.typeOf(square).entries) {
            if (entry >= std::ssize(art.entries))
                continue;
            const EntryPieces &pieces = art.entries[entry];
            const int piece = pieces.pieceAt(square.position, typicalFrame(pieces.autotile));
            if (piece < 0 || art.pieces[piece].isMissing())
                continue;
            const QSize size = art.pieces[piece].size();
            const QPoint lead = anchor == Anchor::Center ? QPoint(size.width() / 2, size.height() / 2) : QPoint();
            placed.push_back({index, piece, QRect(square.position - lead, size)});
        }
        if (placed.size() == before && !board.regions)
            placed.push_back({index, -1, square.box});
    }
    return placed;
}

Result<QImage> renderBoard(const BoardResult &board, Anchor anchor, const LegendArt &art, const QImage &backdrop,
                           const Progress &progress)
{
    QImage picture = backdrop.isNull() ? clearPicture(board.size.expandedTo({1, 1})) : backdrop;
    for (const Square &square : board.squares) {
        if (const RegionShape *shape = board.shapeOf(square); shape != nullptr && backdrop.isNull())
            fillRegion(picture, *shape, board.typeOf(square).color | alphaChannel);
    }
    for (const SquareArt &placed : placeBoardArt(board, anchor, art)) {
        TW_TRY(progress.check());
        if (placed.piece < 0) {
            // A marker's alpha may be data, such as its place in the order.
            fillMarker(picture, placed.box, board.typeOf(board.squares[placed.square]).color | alphaChannel);
            continue;
        }
        const Result<SpritePtr> sprite = art.sprite(placed.piece);
        TW_TRY(sprite);
        blit(picture, **sprite, placed.box.topLeft());
    }
    return picture;
}

} // namespace tw
