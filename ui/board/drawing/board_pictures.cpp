#include "ui/board/drawing/board_pictures.h"

#include "core/image/image_reader.h"
#include "ui/document/workspace.h"

#include <algorithm>
#include <set>

namespace tw {
namespace {

QImage forPainting(QImage picture)
{
    return std::move(picture).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

BoardPictures::BoardPictures(BoardDocument &document)
    : m_document(document),
      m_backdrop{LatestJob(document.workspace().jobs())},
      m_pointMap{LatestJob(document.workspace().jobs())},
      m_pieceLoading(document.workspace().jobs())
{
    connect(&document, &Document::changed, this, &BoardPictures::follow);
    connect(&document, &BoardDocument::imagesChanged, this, [this] {
        load(m_backdrop, m_backdrop.path);
        load(m_pointMap, m_pointMap.path);
    });
    follow();
}

QRect BoardPictures::artBoxOf(int square) const
{
    const auto found = std::ranges::lower_bound(m_placed, square, {}, &SquareArt::square);
    return found != m_placed.end() && found->square == square ? found->box : QRect();
}

void BoardPictures::follow()
{
    const Board &board = m_document.board();
    if (board.backdrop != m_backdrop.path)
        load(m_backdrop, board.backdrop);
    if (board.pointMap != m_pointMap.path)
        load(m_pointMap, board.pointMap);
    if (std::exchange(m_art, m_document.art().art()) != m_art) {
        m_pieces.clear();
        m_pieceLoading.cancel();
    }
    m_placed = placeBoardArt(m_document.result(), board.options.anchor, *m_art);
    std::erase_if(m_placed, [](const SquareArt &placed) { return placed.piece < 0; });
    loadPieces();
}

void BoardPictures::load(Layer &layer, const QString &path)
{
    const bool again = layer.path == path;
    layer.path = path;
    layer.loading.start(
        {}, [path](Progress &) { return forPainting(readPicture(path).value_or(QImage())); },
        [this, &layer, again](QImage picture) {
            if (again && picture.isNull())
                return;
            layer.picture = std::move(picture);
            emit loaded();
        });
}

void BoardPictures::loadPieces()
{
    if (m_pieceLoading.isPending())
        return;
    std::set<int> missing;
    for (const SquareArt &placed : m_placed) {
        if (!m_pieces.contains(placed.piece))
            missing.insert(placed.piece);
    }
    if (missing.empty())
        return;
    const auto draw = [art = m_art, missing](const Progress &progress) {
        QHash<int, QImage> pieces;
        for (auto piece = missing.begin(); piece != missing.end() && !progress.isCancelled(); ++piece) {
            const Result<SpritePtr> sprite = art->sprite(*piece);
            pieces.insert(*piece, sprite ? forPainting((*sprite)->toImage()) : QImage());
        }
        return pieces;
    };
    m_pieceLoading.start({}, draw, [this](const QHash<int, QImage> &pieces) {
        m_pieces.insert(pieces);
        loadPieces();
        emit loaded();
    });
}

} // namespace tw
