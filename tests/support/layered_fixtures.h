#pragma once

#include <QByteArray>
#include <QImage>
#include <QList>
#include <QString>

namespace tw::test {

/// Writes an Aseprite file of one frame, chunk by chunk. Pixels are given as the file stores them.
class AsepriteWriter {
public:
    enum Flag { Hidden = 0, Visible = 1, Background = 8, Reference = 64 };
    enum Kind { Pixels, Group, TileMap };
    struct Layer {
        QString name;
        int flags = Visible;
        Kind kind = Pixels;
        int depth = 0;
        int opacity = 255;
        int blendMode = 0;
    };
    struct Cel {
        QRect box; ///< Its size is in tiles for a tile map.
        QByteArray stored;
        int opacity = 255;
        int lift = 0;
        bool isPacked = true;
    };

    explicit AsepriteWriter(QSize size, int depth = 32) : m_size(size), m_depth(depth) {}

    void addPalette(const QList<QRgb> &colors);
    void addTileset(QSize tile, int count, const QByteArray &pixels);
    void addLayer(const Layer &layer);
    /// To the last layer.
    void addCel(const Cel &cel);
    [[nodiscard]] QByteArray bytes() const;

    int headerFlags = 1;
    int transparentIndex = 0;

private:
    void addChunk(int kind, const QByteArray &data);

    QSize m_size;
    int m_depth;
    QByteArray m_chunks;
    int m_chunkCount = 0;
    QList<Kind> m_layers;
};

/// Four bytes a pixel, red first.
QByteArray rgbaBytes(const QImage &picture);

/// A ZIP file of names and contents.
QByteArray zipOf(const QList<std::pair<QString, QByteArray>> &entries);

} // namespace tw::test
