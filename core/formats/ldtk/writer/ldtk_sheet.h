#pragma once

#include "core/art/art_cache.h"
#include "core/art/view/placed_piece.h"
#include "core/base/json/json.h"

#include <QHash>

#include <map>
#include <span>

namespace tw {

struct LdtkTile {
    QPoint cell;
    QPoint offset;
    int id = 0;
    int turn = 0;
    int rule = -1; ///< The index of the rule that put it.
};

/// A tileset that is being made. LDtk's tiles are squares on the grid, so any other art is cut into such.
class LdtkSheet {
public:
    /// `columns` is 0 to leave it open.
    LdtkSheet(qint64 uid, int side, int columns, std::shared_ptr<ArtCache> cache);

    [[nodiscard]] qint64 uid() const { return m_uid; }
    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] QSize size() const { return m_size.expandedTo({m_side, m_side}); }
    [[nodiscard]] int widestPicture() const { return m_columns * m_side; }
    [[nodiscard]] QPoint cornerOf(int tileId) const { return QPoint(tileId % m_columns, tileId / m_columns) * m_side; }
    /// The first piece that could not be drawn.
    [[nodiscard]] const Status &status() const { return m_status; }

    /// Gives each of these that is of a tile's size the next id, even if it looks like another.
    void addInOrder(std::span<const ArtPiece> pieces);
    /// Where a picture lies on the sheet. Equal ones share a place.
    QRect place(const QImage &picture);
    /// Appends the tiles that show a piece whose cell's top left is at `corner`, within a layer of `cells`.
    void lay(const PlacedPiece &placed, QPoint corner, QSize cells, std::vector<LdtkTile> &tiles);
    /// The same for any picture.
    void lay(const QImage &picture, QPoint corner, QSize cells, std::vector<LdtkTile> &tiles);
    /// Turned, and at its opacity. Null after a failure.
    QImage pictureOf(const PlacedPiece &placed);

    [[nodiscard]] QImage draw() const;
    /// Of its pixels.
    [[nodiscard]] quint64 hash() const;
    [[nodiscard]] Json definition() const;

    QString name;
    QString storedPath;

private:
    QRect append(const QImage &picture);
    [[nodiscard]] int idAt(QPoint corner) const { return corner.y() / m_side * m_columns + corner.x() / m_side; }

    qint64 m_uid;
    int m_side;
    int m_columns;
    std::shared_ptr<ArtCache> m_cache;
    Status m_status;
    std::vector<std::pair<QPoint, QImage>> m_pictures;
    QPoint m_next;
    QSize m_size{0, 0};
    QHash<QByteArray, QRect> m_byPixels;
    QHash<quint64, int> m_idOfPiece;
    std::map<int, Json> m_properties; ///< By tile.
    /// By a piece, its colour, turn and opacity, and where it lies in its first cell.
    std::map<std::tuple<const ArtPiece *, QRgb, int, int, int, int>, std::vector<LdtkTile>> m_cuts;
};

} // namespace tw
