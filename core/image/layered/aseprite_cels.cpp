#include "core/image/layered/aseprite_cels.h"

#include "core/base/unpack.h"

#include <algorithm>

namespace tw::codecs {
namespace {

std::optional<QByteArray> bytesOfBlock(const AsepriteBlock &block)
{
    if (!block.isPacked || block.size() == 0)
        return block.stored.size() >= block.size() ? std::optional(block.stored) : std::nullopt;
    QByteArray bytes(block.size(), Qt::Uninitialized);
    return unpackExactly(Packing::Zlib, block.stored, bytes) ? std::optional(bytes) : std::nullopt;
}

Sample asepritePixel(const QByteArray &bytes, qint64 index, int pixelBytes)
{
    const auto *at = reinterpret_cast<const uchar *>(bytes.constData()) + index * pixelBytes;
    if (pixelBytes == 1)
        return at[0];
    return pixelBytes == 2 ? qRgba(at[0], at[0], at[0], at[1]) : qRgba(at[0], at[1], at[2], at[3]);
}

/// The pixel of the tileset that shows at `at` of a tile map, or -1.
qint64 tilePixelAt(const AsepriteCel &cel, const QByteArray &tiles, QPoint at)
{
    const QSize size = cel.tileset->tile;
    const qint64 cell = at.y() / size.height() * cel.block.columns + at.x() / size.width();
    quint32 tile = 0;
    for (int byte = 0; byte < cel.block.itemBytes; ++byte)
        tile |= quint32{static_cast<uchar>(tiles[cell * cel.block.itemBytes + byte])} << 8 * byte;
    int x = at.x() % size.width();
    int y = at.y() % size.height();
    if ((tile & cel.masks[1]) != 0)
        x = size.width() - 1 - x;
    if ((tile & cel.masks[2]) != 0)
        y = size.height() - 1 - y;
    if ((tile & cel.masks[3]) != 0)
        std::swap(x, y);
    const qint64 number = tile & cel.masks[0];
    const qint64 row = number * size.height() + y;
    const bool isEmpty = (number == 0 && cel.tileset->zeroIsEmpty) || row >= cel.tileset->pixels.rows;
    return isEmpty || x >= size.width() || y >= size.height() ? -1 : row * size.width() + x;
}

} // namespace

QRect AsepriteCel::boxOn(QSize canvas) const
{
    const QSize unit = tileset ? tileset->tile : QSize(1, 1);
    const auto side = [](qint64 length) { return static_cast<int>(std::min<qint64>(length, 1 << 20)); };
    const QRect box(corner, QSize(side(block.columns * unit.width()), side(block.rows * unit.height())));
    return box.isEmpty() ? QRect() : box & QRect({}, canvas);
}

std::optional<Cel> AsepriteCel::unpacked(QSize canvas, Sample clear) const
{
    const AsepriteBlock &art = tileset ? tileset->pixels : block;
    const std::optional<QByteArray> pixels = bytesOfBlock(art);
    const std::optional<QByteArray> tiles = tileset ? bytesOfBlock(block) : QByteArray();
    if (!pixels || !tiles)
        return {};
    Cel cel{boxOn(canvas), {}};
    cel.samples.reserve(static_cast<size_t>(cel.box.width()) * cel.box.height());
    const QRect wanted = cel.box.translated(-corner);
    for (int y = wanted.top(); y <= wanted.bottom(); ++y) {
        for (int x = wanted.left(); x <= wanted.right(); ++x) {
            const qint64 index = tileset ? tilePixelAt(*this, *tiles, {x, y}) : y * block.columns + x;
            cel.samples.push_back(index < 0 ? clear : asepritePixel(*pixels, index, art.itemBytes));
        }
    }
    return cel;
}

} // namespace tw::codecs
