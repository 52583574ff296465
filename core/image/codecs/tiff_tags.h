#pragma once

#include <QByteArray>

#include <map>

namespace tw::codecs {

/// The whole-number fields of one page of a TIFF, of which Qt tells nothing. Changing one changes a copy of the file.
class TiffTags {
public:
    enum Tag {
        SubfileType = 254,
        Width = 256,
        Height = 257,
        BitsPerSample = 258,
        Compression = 259,
        Photometric = 262,
        StripOffsets = 273,
        Orientation = 274,
        SamplesPerPixel = 277,
        StripByteCounts = 279,
        Planar = 284,
        Predictor = 317,
        ColorMap = 320,
        TileWidth = 322,
        TileHeight = 323,
        TileOffsets = 324,
        TileByteCounts = 325,
        ExtraSamples = 338,
        SampleFormat = 339
    };

    explicit TiffTags(QByteArray bytes, int page = 0);

    /// False if the page or one of its fields lies outside the file.
    [[nodiscard]] bool isWhole() const { return m_whole; }
    [[nodiscard]] bool hasNextPage() const { return m_next != 0; }
    [[nodiscard]] const QByteArray &bytes() const { return m_bytes; }

    [[nodiscard]] qint64 count(Tag tag) const { return m_fields.contains(tag) ? m_fields.at(tag).count : 0; }
    [[nodiscard]] qint64 value(Tag tag, qint64 missing = 0, qint64 index = 0) const;
    /// Does nothing if there is no such value.
    void set(Tag tag, qint64 value, qint64 index = 0);

private:
    struct Field {
        qint64 at = 0;
        int size = 0; ///< Of one value.
        qint64 count = 0;
    };

    void readPage(qint64 at, int offsetSize);
    [[nodiscard]] qint64 byteOf(qint64 at, int size, int significance) const;
    [[nodiscard]] qint64 number(qint64 at, int size) const;

    QByteArray m_bytes;
    std::map<int, Field> m_fields;
    qint64 m_next = 0;
    bool m_whole = false;
};

} // namespace tw::codecs
