#pragma once

#include "core/formats/tiled/reading/tiled_art.h"
#include "core/legend/entry_art.h"

namespace tw::tiled {

/// One of Tiled's tilesets, and the art keys that draw its tiles the same. Their `art` is resolved.
class Tileset {
public:
    /// `reference` is an item of a map's or a template's list, in the file `owner`. It must outlive the tileset.
    static Result<Tileset> read(Node reference, const QString &owner, QSize cell, SharedFiles &files);

    [[nodiscard]] QString name() const { return m_node.text("name"); }
    [[nodiscard]] bool isSheet() const { return m_sheet.has_value(); }
    /// Of a sheet.
    [[nodiscard]] int count() const { return m_layout.width() * m_layout.height(); }
    [[nodiscard]] bool has(int id) const { return isSheet() ? id < count() : m_pictures.contains(id); }
    /// Of a collection.
    [[nodiscard]] std::vector<int> ids() const;
    /// What the file says about a tile.
    [[nodiscard]] Node tile(int id) const { return m_tiles.contains(id) ? Node(m_tiles.at(id)) : Node(); }
    [[nodiscard]] QSize sizeOf(int id) const { return frameOf(id).size(); }
    [[nodiscard]] QPoint offset() const { return m_offset; }
    /// The point of a tile object that lies on its position, from 0 to 1 each way.
    [[nodiscard]] QPointF objectAlignment(bool isometric) const;

    /// For all tiles of a sheet on a tile layer. Nothing if they need art of their own.
    [[nodiscard]] Result<std::optional<EntryArt>> sheetArt(QRgb tint) const;
    /// For one tile on a tile layer.
    [[nodiscard]] Result<EntryArt> cellArt(int id, QRgb tint) const;
    /// The same for a tile on a hex that is turned by 60 or 120 degrees, which has to be drawn.
    [[nodiscard]] Result<EntryArt> turnedArt(int id, quint32 flags, QRgb tint) const;
    /// For a tile object.
    [[nodiscard]] Result<EntryArt> objectArt(int id, QRgb tint) const;

private:
    Status readTiles();
    void tellLosses() const;

    [[nodiscard]] const Picture &pictureOf(int id) const { return m_sheet ? *m_sheet : m_pictures.at(id); }
    [[nodiscard]] QRect frameOf(int id) const;
    /// Where a tile is drawn, from the bottom left of its cell.
    [[nodiscard]] QRectF boxOf(int id) const;
    [[nodiscard]] SheetPiece pieceOf(int id) const;
    [[nodiscard]] Result<EntryArt> artOfPicture(const Picture &picture, QRgb tint) const;
    [[nodiscard]] Result<EntryArt> drawnArt(int id, quint32 flags, QRgb tint, bool onCell) const;

    SharedFiles *m_files = nullptr;
    Node m_node;
    QString m_file;
    QSize m_cell;
    QSize m_tileSize;
    QPoint m_offset;
    bool m_fillsCell = false;
    std::map<int, Json> m_tiles;
    std::map<int, Picture> m_pictures;
    std::optional<Picture> m_sheet;
    QSize m_layout{0, 0};
    int m_margin = 0;
    int m_spacing = 0;
};

} // namespace tw::tiled
