#include "tests/support/layered_fixtures.h"

#include <isa-l/crc.h>

namespace tw::test {
namespace {

/// Little-endian numbers of `size` bytes each.
QByteArray fieldsOf(int size, std::initializer_list<qint64> numbers)
{
    QByteArray bytes;
    for (const qint64 number : numbers) {
        for (int byte = 0; byte < size; ++byte)
            bytes.append(static_cast<char>(number >> 8 * byte));
    }
    return bytes;
}

QByteArray zeros(int count)
{
    return {count, '\0'};
}

QByteArray zlibOf(const QByteArray &bytes)
{
    return qCompress(bytes).mid(4);
}

} // namespace

void AsepriteWriter::addChunk(int kind, const QByteArray &data)
{
    m_chunks += fieldsOf(4, {data.size() + 6}) + fieldsOf(2, {kind}) + data;
    ++m_chunkCount;
}

void AsepriteWriter::addPalette(const QList<QRgb> &colors)
{
    QByteArray data = fieldsOf(4, {colors.size(), 0, colors.size() - 1, 0, 0});
    for (const QRgb color : colors)
        data += fieldsOf(1, {0, 0, qRed(color), qGreen(color), qBlue(color), qAlpha(color)});
    addChunk(0x2019, data);
}

void AsepriteWriter::addTileset(QSize tile, int count, const QByteArray &pixels)
{
    const QByteArray packed = zlibOf(pixels);
    addChunk(0x2023, fieldsOf(4, {0, 6, count}) + fieldsOf(2, {tile.width(), tile.height(), 1}) + zeros(16) +
                         fieldsOf(4, {packed.size()}) + packed);
}

void AsepriteWriter::addLayer(const Layer &layer)
{
    const QByteArray name = layer.name.toUtf8();
    addChunk(0x2004,
             fieldsOf(2, {layer.flags, layer.kind, layer.depth, 0, 0, layer.blendMode, layer.opacity, 0, name.size()}) +
                 name + zeros(layer.kind == TileMap ? 4 : 0));
    m_layers << layer.kind;
}

void AsepriteWriter::addCel(const Cel &cel)
{
    const bool hasTiles = m_layers.last() == TileMap;
    QByteArray data = fieldsOf(2, {m_layers.size() - 1, cel.box.x(), cel.box.y()}) + fieldsOf(1, {cel.opacity}) +
                      fieldsOf(2, {hasTiles       ? 3
                                   : cel.isPacked ? 2
                                                  : 0,
                                   cel.lift}) +
                      zeros(5) + fieldsOf(2, {cel.box.width(), cel.box.height()});
    if (hasTiles)
        data += fieldsOf(2, {32}) + fieldsOf(4, {0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000}) + zeros(10);
    addChunk(0x2005, data + (cel.isPacked ? zlibOf(cel.stored) : cel.stored));
}

QByteArray AsepriteWriter::bytes() const
{
    const QByteArray frame = fieldsOf(4, {m_chunks.size() + 16}) + fieldsOf(2, {0xF1FA, m_chunkCount, 100, 0}) +
                             fieldsOf(4, {m_chunkCount}) + m_chunks;
    const QByteArray header = fieldsOf(4, {frame.size() + 128}) +
                              fieldsOf(2, {0xA5E0, 1, m_size.width(), m_size.height(), m_depth}) +
                              fieldsOf(4, {headerFlags}) + zeros(10) + fieldsOf(1, {transparentIndex});
    return header.leftJustified(128, '\0') + frame;
}

QByteArray rgbaBytes(const QImage &picture)
{
    const QImage stored = picture.convertToFormat(QImage::Format_RGBA8888);
    return {reinterpret_cast<const char *>(stored.constBits()), stored.sizeInBytes()};
}

QByteArray zipOf(const QList<std::pair<QString, QByteArray>> &entries)
{
    QByteArray files;
    QByteArray list;
    for (const auto &[path, content] : entries) {
        const QByteArray name = path.toUtf8();
        const quint32 checksum =
            crc32_gzip_refl(0, reinterpret_cast<const uchar *>(content.constData()), content.size());
        const QByteArray facts = fieldsOf(2, {20, 0x800, 0, 0, 0x21}) +
                                 fieldsOf(4, {checksum, content.size(), content.size()}) +
                                 fieldsOf(2, {name.size(), 0});
        list += "PK\1\2" + fieldsOf(2, {20}) + facts + zeros(10) + fieldsOf(4, {files.size()}) + name;
        files += "PK\3\4" + facts + name + content;
    }
    return files + list + "PK\5\6" + fieldsOf(2, {0, 0, entries.size(), entries.size()}) +
           fieldsOf(4, {list.size(), files.size()}) + zeros(2);
}

} // namespace tw::test
