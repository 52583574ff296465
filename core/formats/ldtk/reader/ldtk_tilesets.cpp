#include "core/formats/ldtk/reader/ldtk_tilesets.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"

#include <algorithm>

namespace tw {
namespace {

/// Each piece needs a colour of its own in a layer's image.
constexpr qint64 mostLdtkPieces = 1 << 22;

/// LDtk counts a tile that the image's edge cuts short.
int ldtkTilesAlong(int length, const SheetCut &cut)
{
    const int pitch = cut.size.width() + cut.spacing;
    return std::max(1, (length - 2 * cut.margin + pitch - 1) / pitch);
}

void readTileData(LdtkNode definition, LdtkTileset &tileset)
{
    const auto propertiesOf = [&](LdtkNode id) -> Json & {
        return tileset.cut.pieces[tileset.pieceOfId(id.whole())].properties;
    };
    for (const LdtkNode custom : definition["customData"].items())
        propertiesOf(custom["tileId"])["data"] = custom["data"].json();
    for (const LdtkNode tag : definition["enumTags"].items()) {
        for (const LdtkNode id : tag["tileIds"].items())
            propertiesOf(id)["tags"].push_back(tag["enumValueId"].json());
    }
    std::erase_if(tileset.cut.pieces, [&](const auto &piece) { return piece.first >= tileset.sheet.count(); });
}

Result<LdtkTileset> readLdtkTileset(LdtkNode definition, ImportedProject &project)
{
    const QString path = resolveBeside(project.source(), definition["relPath"].text());
    TW_TRY(project.readInput(path, project.source()));
    const Result<QImage> picture = readPicture(path);
    TW_TRY(picture);
    LdtkTileset tileset{.name = definition["identifier"].text(), .picture = *picture};
    const int side = definition["tileGridSize"].whole(16, 1, 4096);
    SheetCut &cut = tileset.cut;
    cut = {{side, side}, definition["padding"].whole(0, 0, 4096), definition["spacing"].whole(0, 0, 4096)};

    const int savedWidth = definition["pxWid"].whole(picture->width(), 1, limits::imageSide);
    tileset.savedColumns = definition["__cWid"].whole(ldtkTilesAlong(savedWidth, cut), 1, limits::imageSide);
    const int columns = std::max(tileset.savedColumns, ldtkTilesAlong(picture->width(), cut));
    const int rows = ldtkTilesAlong(picture->height(), cut);
    if (qint64{columns} * rows > mostLdtkPieces)
        return fail(path, Tr::tr("this tileset has more tiles than the limit of %1").arg(mostLdtkPieces));
    const auto lengthOf = [&](int count) { return 2 * cut.margin + count * (side + cut.spacing) - cut.spacing; };
    const QSize exact(lengthOf(columns), lengthOf(rows));
    TW_TRY(limits::checkImageSize(exact.width(), exact.height(), path));
    if (exact == picture->size()) {
        const Result<ImportedArt> copy = project.copyArt(path, project.source());
        TW_TRY(copy);
        tileset.art = *copy;
    } else {
        tileset.picture = picture->copy({QPoint(), exact});
        tileset.art = project.addArt(documentStem(path), tileset.picture);
    }
    tileset.sheet = RuleSheet::of(tileset.picture, cut);
    readTileData(definition, tileset);
    return tileset;
}

} // namespace

int LdtkTileset::pieceOfId(int tileId) const
{
    const qint64 piece = qint64{tileId} / savedColumns * sheet.columns + tileId % savedColumns;
    return static_cast<int>(tileId < 0 ? mostLdtkPieces : std::min(piece, mostLdtkPieces));
}

int LdtkTileset::pieceOfTile(LdtkNode tile) const
{
    const int pitch = side() + cut.spacing;
    const QPoint corner = tile["src"].point() - QPoint(cut.margin, cut.margin);
    const qint64 piece = tile["src"].isNull() ? pieceOfId(tile["t"].whole(-1))
                                              : qint64{corner.y() / pitch} * sheet.columns + corner.x() / pitch;
    return piece >= 0 && piece < sheet.count() && corner.x() / pitch < sheet.columns ? static_cast<int>(piece) : -1;
}

QRect LdtkTileset::frame(int piece) const
{
    const QPoint place(piece % sheet.columns, piece / sheet.columns);
    return {place * (side() + cut.spacing) + QPoint(cut.margin, cut.margin), cut.size};
}

Status LdtkTilesets::read(LdtkNode definitions, ImportedProject &project)
{
    for (const LdtkNode definition : definitions.items()) {
        if (definition["relPath"].text().isEmpty() || !definition["embedAtlas"].isNull())
            continue;
        Result<LdtkTileset> tileset = readLdtkTileset(definition, project);
        TW_TRY(tileset);
        m_byUid.emplace(definition["uid"].uid(), std::move(*tileset));
    }
    return {};
}

const LdtkTileset *LdtkTilesets::find(int uid) const
{
    const auto found = m_byUid.find(uid);
    return found == m_byUid.end() ? nullptr : &found->second;
}

} // namespace tw
