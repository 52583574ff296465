#pragma once

#include "core/image/image_reader.h"

#include <QtEndian>

namespace tw::codecs {

using Bytes = std::span<const uchar>;

/// What the readers of all formats share: the file's bytes, the row buffer and the wording of refusals.
class Decoder : public ImageReader {
public:
    Decoder(QByteArray bytes, QString file) : m_content(std::move(bytes)), m_file(std::move(file)) {}
    Q_DISABLE_COPY_MOVE(Decoder)

    /// Reads as much as it takes to fill in info().
    virtual Status open() = 0;

    [[nodiscard]] const ImageInfo &info() const final { return m_info; }
    [[nodiscard]] Diagnostics warnings() const override;
    Result<std::span<const Sample>> nextRow() final;
    [[nodiscard]] std::vector<ImagePart> parts() const override { return {}; }
    [[nodiscard]] Result<std::unique_ptr<ImageReader>> openPart(const QString &name) const override;

    /// Whether the size is why open() failed.
    [[nodiscard]] bool isPastLimit() const { return m_pastLimit; }

protected:
    /// Called once per row, top first. `row` still holds the row before.
    virtual Status readRow(int y, std::span<Sample> row) = 0;

    /// Refuses an empty image, or one past the limits.
    Status setSize(qint64 width, qint64 height);
    [[nodiscard]] int width() const { return m_info.size.width(); }
    [[nodiscard]] int height() const { return m_info.size.height(); }

    [[nodiscard]] const QString &file() const { return m_file; }
    [[nodiscard]] const QByteArray &content() const { return m_content; }
    [[nodiscard]] Bytes bytes() const
    {
        return {reinterpret_cast<const uchar *>(m_content.constData()), static_cast<size_t>(m_content.size())};
    }
    /// Whether the file has `count` bytes at `offset`.
    [[nodiscard]] bool holds(qint64 offset, qint64 count) const
    {
        return offset >= 0 && count >= 0 && count <= m_content.size() - offset;
    }
    /// A little-endian number, at an offset that holds() has vouched for.
    template <typename Number>
    [[nodiscard]] Number little(qint64 offset) const
    {
        return qFromLittleEndian<Number>(m_content.constData() + offset);
    }

    [[nodiscard]] tl::unexpected<Diagnostic> truncated() const;
    [[nodiscard]] tl::unexpected<Diagnostic> damaged(const QString &detail) const;
    [[nodiscard]] tl::unexpected<Diagnostic> damagedHeader() const;
    [[nodiscard]] tl::unexpected<Diagnostic> damagedPixels() const;
    [[nodiscard]] tl::unexpected<Diagnostic> unsupported() const;

    ImageInfo m_info;

private:
    Status readCheckedRow();

    QByteArray m_content;
    QString m_file;
    std::vector<Sample> m_row;
    int m_nextRow = 0;
    Status m_state;
    bool m_pastLimit = false;
};

/// Spreads values of 1, 2, 4 or 8 bits, packed from the high end of each byte, over `row`.
void unpackBits(const uchar *packed, int depth, std::span<Sample> row);
/// The inverse; `packed` needs packedSize() bytes.
void packBits(std::span<const Sample> row, int depth, uchar *packed);

constexpr qint64 packedSize(qint64 count, int depth)
{
    return (count * depth + 7) / 8;
}

/// Scales a value of `depth` bits to 0-255. Past 8 bits, the high byte counts.
constexpr int toByte(quint32 value, int depth)
{
    return static_cast<int>(depth >= 8 ? value >> (depth - 8) : value * 255 / ((1U << depth) - 1));
}

/// The palette of a grey image of `depth` bits, in which the sample `key` is transparent.
std::vector<QRgb> greyRamp(int depth, int key = -1);
/// Whether the palette is still such a ramp.
bool isGreyRamp(const ImageInfo &info);
/// The first transparent index, or -1.
int transparentIndex(std::span<const QRgb> palette);
bool hasTransparency(std::span<const QRgb> colors);

} // namespace tw::codecs
