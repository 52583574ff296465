#pragma once

#include "core/art/board_picture.h"
#include "ui/board/board_document.h"
#include "ui/document/latest_job.h"

namespace tw {

/// The images that a board's canvas draws, loaded in the background. One that is not ready, or unreadable, is null.
class BoardPictures : public QObject {
    Q_OBJECT

public:
    explicit BoardPictures(BoardDocument &document);

    [[nodiscard]] const QImage &backdrop() const { return m_backdrop.picture; }
    [[nodiscard]] const QImage &pointMap() const { return m_pointMap.picture; }
    /// Back to front, and so in the order of the squares. Those without art are left out.
    [[nodiscard]] const std::vector<SquareArt> &art() const { return m_placed; }
    [[nodiscard]] QImage piece(int index) const { return m_pieces.value(index); }
    /// Where a square's first piece of art lies; null if it has none.
    [[nodiscard]] QRect artBoxOf(int square) const;

signals:
    void loaded();

private:
    struct Layer {
        LatestJob loading;
        QString path;
        QImage picture;
    };

    void follow();
    void load(Layer &layer, const QString &path);
    void loadPieces();

    BoardDocument &m_document;
    Layer m_backdrop;
    Layer m_pointMap;
    LegendArtPtr m_art;
    std::vector<SquareArt> m_placed;
    QHash<int, QImage> m_pieces;
    LatestJob m_pieceLoading;
};

} // namespace tw
