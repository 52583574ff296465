#include "ui/board/board_pictures.h"

#include "core/image/image_reader.h"
#include "ui/document/workspace.h"

#include <algorithm>

namespace tw {
namespace {

QImage forPainting(QImage picture)
{
    return std::move(picture).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

BoardPictures::BoardPictures(BoardDocument &document) : m_document(document)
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
    if (std::exchange(m_art, m_document.art().art()) != m_art)
        m_pieces.clear();
    m_placed = placeBoardArt(m_document.result(), board.options.anchor, *m_art);
    std::erase_if(m_placed, [](const SquareArt &placed) { return placed.piece < 0; });
    loadPieces();
}

void BoardPictures::load(Layer &layer, const QString &path)
{
    const bool again = layer.path == path;
    layer.path = path;
    m_document.workspace().jobs().start(
        this, {}, [path](Progress &) { return forPainting(readPicture(path).value_or(QImage())); },
        [this, &layer, again, number = ++layer.loads](QImage picture) {
            if (number != layer.loads || (again && picture.isNull()))
                return;
            layer.picture = std::move(picture);
            emit loaded();
        });
}

void BoardPictures::loadPieces()
{
    std::vector<int> missing;
    for (const SquareArt &placed : m_placed) {
        if (!m_pieces.contains(placed.piece)) {
            m_pieces.insert(placed.piece, {});
            missing.push_back(placed.piece);
        }
    }
    if (missing.empty())
        return;
    const auto draw = [art = m_art, missing](const Progress &progress) {
        QHash<int, QImage> pieces;
        for (auto piece = missing.begin(); piece != missing.end() && !progress.isCancelled(); ++piece) {
            if (const Result<SpritePtr> sprite = art->sprite(*piece))
                pieces.insert(*piece, forPainting((*sprite)->toImage()));
        }
        return pieces;
    };
    m_document.workspace().jobs().start(this, {}, draw, [this, art = m_art](const QHash<int, QImage> &pieces) {
        if (art != m_art)
            return;
        m_pieces.insert(pieces);
        emit loaded();
    });
}

} // namespace tw
