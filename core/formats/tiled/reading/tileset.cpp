#include "core/formats/tiled/reading/tileset.h"

#include "core/base/tr.h"
#include "core/formats/tiled/reading/tiled_properties.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tw::tiled {
namespace {

constexpr int mostTilesOfSheet = 1 << 20;

/// About the tile's centre.
QTransform hexTurnOf(quint32 flags)
{
    QTransform turn;
    turn.rotate(((flags & FlipDiagonal) != 0 ? 60 : 0) + ((flags & Turn120) != 0 ? 120 : 0));
    return turn.scale((flags & FlipX) != 0 ? -1 : 1, (flags & FlipY) != 0 ? -1 : 1);
}

} // namespace

Result<Tileset> Tileset::read(Node reference, const QString &owner, QSize cell, SharedFiles &files)
{
    Tileset tileset;
    tileset.m_files = &files;
    tileset.m_node = reference;
    tileset.m_file = owner;
    tileset.m_cell = cell;
    if (reference.has("source")) {
        const Result<const Document *> external = files.document(reference.text("source"), owner, reference.line());
        TW_TRY(external);
        tileset.m_node = (*external)->root;
        tileset.m_file = (*external)->path;
    }
    TW_TRY(tileset.readTiles());
    tileset.tellLosses();
    return tileset;
}

Status Tileset::readTiles()
{
    const auto bounded = [](int pixels, int low) { return std::clamp<int>(pixels, low, limits::imageSide); };
    m_tileSize = {m_node.integer("tilewidth"), m_node.integer("tileheight")};
    m_offset = {bounded(m_node["tileoffset"].integer("x"), -limits::imageSide),
                bounded(m_node["tileoffset"].integer("y"), -limits::imageSide)};
    m_margin = bounded(m_node.integer("margin"), 0);
    m_spacing = bounded(m_node.integer("spacing"), 0);
    m_fillsCell = m_node.text("tilerendersize") == u"grid";
    const Result<std::optional<Picture>> sheet = m_files->picture(m_node, m_file);
    TW_TRY(sheet);
    m_sheet = *sheet;
    if (!m_node.has("tilewidth") && !m_node.has("tiles"))
        return fail(m_file, m_node.line(), Tr::tr("this is not a tileset"));
    if (m_sheet) {
        if (m_tileSize.isEmpty())
            return fail(m_file, m_node.line(), Tr::tr("the tileset \"%1\" has no tile size").arg(name()));
        const auto fitting = [this](int length, int side) {
            return std::max(0, (length - m_margin + m_spacing) / (side + m_spacing));
        };
        m_layout = {fitting(m_sheet->copy.size.width(), m_tileSize.width()),
                    fitting(m_sheet->copy.size.height(), m_tileSize.height())};
        if (count() > mostTilesOfSheet)
            return fail(m_file, m_node.line(),
                        Tr::tr("the tileset \"%1\" has more tiles than the limit of %2")
                            .arg(name(), QString::number(mostTilesOfSheet)));
    }
    for (const Json &tile : m_node.list("tiles"))
        m_tiles[Node(tile).integer("id", -1)] = tile;
    // Before Tiled 1.2, JSON had tiles and their properties by number.
    for (const auto &[group, key] :
         {std::pair("tiles", ""), {"tileproperties", "properties"}, {"tilepropertytypes", "propertytypes"}}) {
        const Json &byNumber = m_node[group].json();
        for (auto each = byNumber.begin(); byNumber.is_object() && each != byNumber.end(); ++each) {
            Json &tile = m_tiles[QString::fromStdString(each.key()).toInt()];
            if (tile.is_null() || tile.is_object())
                (*key == '\0' ? tile : tile[key]) = each.value();
        }
    }
    std::erase_if(m_tiles, [](const auto &each) { return each.first < 0; });
    for (const auto &[id, tile] : m_tiles) {
        const Result<std::optional<Picture>> own = m_sheet ? std::nullopt : m_files->picture(tile, m_file);
        TW_TRY(own);
        if (*own && m_pictures.emplace(id, **own).second && frameOf(id).isEmpty())
            m_pictures.erase(id);
    }
    return {};
}

void Tileset::tellLosses() const
{
    const auto lose = [this](bool applies, const QString &cause) {
        if (applies)
            m_files->project().lose(cause, m_file, m_node.line(), Tr::tr("tileset \"%1\"").arg(name()));
    };
    const auto anyTile = [this](const auto &test) {
        return std::ranges::any_of(m_tiles, [&](const auto &each) { return test(Node(each.second)); });
    };
    lose(!m_node.list("wangsets").empty() || !m_node.list("terrains").empty(),
         Tr::tr("terrain sets are not kept, though the tiles laid with them are"));
    lose(anyTile([](Node tile) { return !tile["objectgroup"].list("objects").empty(); }),
         Tr::tr("the collision shapes of tiles are not kept"));
    lose(anyTile([](Node tile) { return tile.number("probability", 1) != 1; }),
         Tr::tr("the probabilities of tiles are not kept"));
    lose(!Properties(m_node).all().empty(),
         Tr::tr("a tileset's own properties are not kept, though those of its tiles are"));
}

std::vector<int> Tileset::ids() const
{
    std::vector<int> all;
    all.reserve(m_pictures.size());
    for (const auto &[id, picture] : m_pictures)
        all.push_back(id);
    return all;
}

QPointF Tileset::objectAlignment(bool isometric) const
{
    const QString word = m_node.text("objectalignment");
    if (word.isEmpty() || word == u"unspecified")
        return {isometric ? 0.5 : 0, 1};
    return {word.endsWith("left")    ? 0
            : word.endsWith("right") ? 1
                                     : 0.5,
            word.startsWith("top")      ? 0
            : word.startsWith("bottom") ? 1
                                        : 0.5};
}

QRect Tileset::frameOf(int id) const
{
    if (m_sheet)
        return {QPoint(m_margin + id % m_layout.width() * (m_tileSize.width() + m_spacing),
                       m_margin + id / m_layout.width() * (m_tileSize.height() + m_spacing)),
                m_tileSize};
    const QRect whole({}, pictureOf(id).copy.size);
    const Node own = tile(id);
    return whole & QRect(own.integer("x"), own.integer("y"), own.integer("width", whole.width()),
                         own.integer("height", whole.height()));
}

QRectF Tileset::boxOf(int id) const
{
    const QSizeF own = sizeOf(id);
    const QSizeF room = m_fillsCell ? QSizeF(m_cell) : own;
    const QSizeF size =
        m_node.text("fillmode") == u"preserve-aspect-fit" ? own.scaled(room, Qt::KeepAspectRatio) : room;
    return {QPointF(m_offset.x() * size.width() / own.width() + (room.width() - size.width()) / 2,
                    m_offset.y() * size.height() / own.height() - (room.height() + size.height()) / 2),
            size};
}

SheetPiece Tileset::pieceOf(int id) const
{
    Properties properties(tile(id));
    properties.addText("type", tile(id).type());
    SheetPiece piece{.properties = properties.toJson()};
    for (const Node frame : tile(id).list("animation")) {
        if (const int shown = frame.integer("tileid"); shown >= 0 && has(shown))
            piece.animation.push_back({shown, std::max(0, frame.integer("duration"))});
    }
    return piece;
}

Result<EntryArt> Tileset::artOfPicture(const Picture &picture, QRgb tint) const
{
    const Result<ImportedArt> copy = tint == noTint ? picture.copy : m_files->tinted(picture, tint);
    TW_TRY(copy);
    EntryArt art{.art = copy->path};
    if (tint == noTint)
        art.colorKey = picture.colorKey;
    if (m_sheet) {
        art.sheet = {.size = m_tileSize, .margin = m_margin, .spacing = m_spacing};
        const QRect used(QPoint(), frameOf(count() - 1).bottomRight());
        if (used.size() != copy->size && used.size() + QSize(m_margin, m_margin) != copy->size)
            art.frame = used;
    }
    return art;
}

Result<std::optional<EntryArt>> Tileset::sheetArt(QRgb tint) const
{
    if (count() == 0 || boxOf(0).size() != QSizeF(m_tileSize))
        return std::nullopt;
    Result<EntryArt> art = artOfPicture(*m_sheet, tint);
    TW_TRY(art);
    art->anchor = ArtAnchor::BottomLeft;
    art->offset = boxOf(0).bottomLeft().toPoint();
    for (const auto &[id, described] : m_tiles) {
        if (SheetPiece piece = pieceOf(id); has(id) && piece != SheetPiece())
            art->sheet->pieces[id] = std::move(piece);
    }
    return *art;
}

Result<EntryArt> Tileset::objectArt(int id, QRgb tint) const
{
    const SheetPiece piece = pieceOf(id);
    if (!m_sheet && !piece.animation.empty())
        return drawnArt(id, 0, tint, false);
    Result<EntryArt> art = artOfPicture(pictureOf(id), tint);
    TW_TRY(art);
    if (m_sheet) {
        art->sheet->index = id;
        if (!piece.animation.empty())
            art->sheet->pieces[id].animation = piece.animation;
    } else if (sizeOf(id) != pictureOf(id).copy.size) {
        art->frame = frameOf(id);
    }
    return art;
}

Result<EntryArt> Tileset::cellArt(int id, QRgb tint) const
{
    const SheetPiece piece = pieceOf(id);
    if (boxOf(id).size() != QSizeF(sizeOf(id)) || !piece.animation.empty())
        return drawnArt(id, 0, tint, true);
    Result<EntryArt> art = objectArt(id, tint);
    TW_TRY(art);
    art->anchor = ArtAnchor::BottomLeft;
    art->offset = boxOf(id).bottomLeft().toPoint();
    if (!piece.properties.empty()) {
        if (!art->sheet)
            art->sheet = {.size = sizeOf(id)};
        art->sheet->pieces[m_sheet ? id : 0] = piece;
    }
    return art;
}

Result<EntryArt> Tileset::turnedArt(int id, quint32 flags, QRgb tint) const
{
    return drawnArt(id, flags, tint, true);
}

/// A sheet of one row: the tile, and then the frames of its animation, each stretched to the tile's box as in Tiled.
Result<EntryArt> Tileset::drawnArt(int id, quint32 flags, QRgb tint, bool onCell) const
{
    SheetPiece piece = pieceOf(id);
    std::vector<int> shown{id};
    for (SheetPiece::Frame &frame : piece.animation) {
        if (std::ranges::count(shown, frame.piece) == 0)
            shown.push_back(frame.piece);
        frame.piece = static_cast<int>(std::ranges::find(shown, frame.piece) - shown.begin());
    }
    const QRectF box = onCell ? boxOf(id) : QRectF({}, sizeOf(id));
    TW_TRY(limits::checkImageSize(std::llround(std::abs(box.left()) + box.width()),
                                  std::llround(std::abs(box.top()) + box.height()), m_file));
    const QRectF centred(box.translated(-box.center()));
    const QTransform place = hexTurnOf(flags) * QTransform::fromTranslate(box.center().x(), box.center().y());
    const QRect bounds = place.mapRect(centred).adjusted(0.01, 0.01, -0.01, -0.01).toAlignedRect();
    TW_TRY(limits::checkImageSize(bounds.width() * std::ssize(shown), bounds.height(), m_file));

    QString key =
        QString("%1 %2 %3 %4 %5").arg(flags).arg(box.left()).arg(box.top()).arg(box.width()).arg(box.height());
    for (const int each : shown)
        key += pictureKey(pictureOf(each), tint) + QString(" %1 %2 %3 %4")
                                                       .arg(frameOf(each).x())
                                                       .arg(frameOf(each).y())
                                                       .arg(frameOf(each).width())
                                                       .arg(frameOf(each).height());
    const Result<ImportedArt> strip = m_files->drawn(key, name() + '-' + QString::number(id), [&]() -> Result<QImage> {
        QImage image(bounds.width() * static_cast<int>(shown.size()), bounds.height(), QImage::Format_ARGB32);
        image.fill(0);
        QPainter painter(&image);
        for (int index = 0; index < std::ssize(shown); ++index) {
            const Result<QImage> pixels = m_files->pixels(pictureOf(shown[index]), tint);
            TW_TRY(pixels);
            painter.setTransform(place *
                                 QTransform::fromTranslate(index * bounds.width() - bounds.left(), -bounds.top()));
            painter.drawImage(centred, pixels->copy(frameOf(shown[index])));
        }
        painter.end();
        return image;
    });
    TW_TRY(strip);
    EntryArt art{.art = strip->path};
    if (!onCell)
        piece.properties = Json::object();
    if (piece != SheetPiece())
        art.sheet = {.size = bounds.size(), .pieces = {{0, piece}}};
    if (onCell) {
        art.anchor = ArtAnchor::BottomLeft;
        art.offset = {bounds.left(), bounds.bottom() + 1};
    }
    return art;
}

} // namespace tw::tiled
