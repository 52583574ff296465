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
        if (placed.size() == before)
            placed.push_back({index, -1, square.box});
    }
    return placed;
}

Result<QImage> renderBoard(const BoardResult &board, Anchor anchor, const LegendArt &art, const QImage &backdrop,
                           const Progress &progress)
{
    QImage picture = backdrop.isNull() ? clearPicture(board.size.expandedTo({1, 1})) : backdrop;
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
