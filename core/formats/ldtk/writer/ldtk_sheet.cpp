#include "core/formats/ldtk/writer/ldtk_sheet.h"

#include "core/art/blit.h"
#include "core/base/random.h"

#include <algorithm>

namespace tw {
namespace {

constexpr int usualLdtkSheetWidth = 2048;

QByteArrayView ldtkPixelsOf(const QImage &picture)
{
    return {picture.constBits(), picture.sizeInBytes()};
}

int ldtkCellOf(int pixel, int side)
{
    return pixel / side - (pixel % side < 0 ? 1 : 0);
}

} // namespace

LdtkSheet::LdtkSheet(qint64 uid, int side, int columns, std::shared_ptr<ArtCache> cache)
    : m_uid(uid),
      m_side(side),
      m_columns(columns > 0 ? columns : std::max(4, usualLdtkSheetWidth / side)),
      m_cache(std::move(cache))
{
}

QImage LdtkSheet::pictureOf(const PlacedPiece &placed)
{
    QImage picture = clearPicture(placed.size({m_side, m_side}));
    if (!placed.piece) {
        picture.fill(placed.color);
        return picture;
    }
    const Result<SpritePtr> sprite = m_cache->sprite(*placed.piece, placed.piece->size(), placed.turn);
    if (!sprite) {
        m_status = fail(sprite.error());
        return {};
    }
    blit(picture, **sprite, {}, {placed.opacity});
    return picture;
}

QRect LdtkSheet::append(const QImage &picture)
{
    const auto whole = [this](int length) { return (length + m_side - 1) / m_side * m_side; };
    if (m_next.x() + picture.width() > widestPicture())
        m_next = {0, m_size.height()};
    const QRect area(m_next, picture.size());
    m_pictures.emplace_back(m_next, picture);
    m_next.rx() += whole(picture.width());
    m_size = m_size.expandedTo({m_next.y() > 0 ? widestPicture() : m_next.x(), m_next.y() + whole(picture.height())});
    return area;
}

void LdtkSheet::addInOrder(std::span<const ArtPiece> pieces)
{
    for (const ArtPiece &piece : pieces) {
        if (piece.isMissing() || piece.size() != QSize(m_side, m_side) || !m_status)
            continue;
        const int id = idAt(append(pictureOf({.piece = &piece})).topLeft());
        m_idOfPiece.insert(piece.identity(), id);
        if (piece.details && !piece.details->properties.empty())
            m_properties[id] = piece.details->properties;
    }
}

QRect LdtkSheet::place(const QImage &picture)
{
    QRect &area = m_byPixels[ldtkPixelsOf(picture).toByteArray() + QByteArray::number(picture.width())];
    if (area.isNull())
        area = append(picture);
    return area;
}

void LdtkSheet::lay(const QImage &picture, QPoint corner, QSize cells, std::vector<LdtkTile> &tiles)
{
    const QPoint last = corner + picture.rect().bottomRight();
    const QRect covered = QRect(QPoint(ldtkCellOf(corner.x(), m_side), ldtkCellOf(corner.y(), m_side)),
                                QPoint(ldtkCellOf(last.x(), m_side), ldtkCellOf(last.y(), m_side))) &
                          QRect(QPoint(), cells);
    for (int y = covered.top(); y <= covered.bottom() && !picture.isNull(); ++y) {
        for (int x = covered.left(); x <= covered.right(); ++x) {
            const QImage slice = picture.copy({QPoint(x, y) * m_side - corner, QSize(m_side, m_side)});
            if (std::ranges::any_of(ldtkPixelsOf(slice), [](char byte) { return byte != 0; }))
                tiles.push_back({.cell = {x, y}, .id = idAt(place(slice).topLeft())});
        }
    }
}

void LdtkSheet::lay(const PlacedPiece &placed, QPoint corner, QSize cells, std::vector<LdtkTile> &tiles)
{
    corner += placed.offset;
    const QPoint first(ldtkCellOf(corner.x(), m_side), ldtkCellOf(corner.y(), m_side));
    const QPoint within = corner - first * m_side;
    const auto [cut, isNew] = m_cuts.try_emplace(
        {placed.piece, placed.piece ? 0 : placed.color, placed.turn, placed.opacity, within.x(), within.y()});
    if (isNew) {
        const bool isPlain = placed.piece && within.isNull() && placed.opacity == 255 && (placed.turn & SwapXY) == 0;
        if (const int id = isPlain ? m_idOfPiece.value(placed.piece->identity(), -1) : -1; id >= 0)
            cut->second.push_back({.id = id, .turn = placed.turn});
        else
            lay(pictureOf(placed), within, {1 << 17, 1 << 17}, cut->second);
    }
    for (LdtkTile tile : cut->second) {
        tile.cell += first;
        if (QRect(QPoint(), cells).contains(tile.cell))
            tiles.push_back(tile);
    }
}

QImage LdtkSheet::draw() const
{
    QImage sheet = clearPicture(size());
    for (const auto &[corner, picture] : m_pictures)
        blit(sheet, Sprite(picture), corner);
    return sheet;
}

quint64 LdtkSheet::hash() const
{
    quint64 sum = size().width();
    for (const auto &[corner, picture] : m_pictures)
        sum = stableHash(ldtkPixelsOf(picture), sum + picture.width());
    return sum;
}

Json LdtkSheet::definition() const
{
    Json customData = Json::array();
    for (const auto &[id, properties] : m_properties) {
        const bool isText = properties.size() == 1 && properties.contains("data");
        customData.push_back(
            {{"tileId", id}, {"data", displayText(isText ? properties["data"] : properties).toStdString()}});
    }
    return {{"__cWid", size().width() / m_side},
            {"__cHei", size().height() / m_side},
            {"identifier", name.toStdString()},
            {"uid", m_uid},
            {"relPath", storedPath.toStdString()},
            {"embedAtlas", nullptr},
            {"pxWid", size().width()},
            {"pxHei", size().height()},
            {"tileGridSize", m_side},
            {"spacing", 0},
            {"padding", 0},
            {"tags", Json::array()},
            {"tagsSourceEnumUid", nullptr},
            {"enumTags", Json::array()},
            {"customData", std::move(customData)},
            {"savedSelections", Json::array()},
            {"cachedPixelData", nullptr}};
}

} // namespace tw
