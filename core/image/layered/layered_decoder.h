#pragma once

#include "core/image/codecs/decoder.h"

#include <QRect>

#include <functional>

namespace tw::codecs {

/// The part of a layer's pixels that lies on the canvas.
struct Cel {
    QRect box;
    std::vector<Sample> samples;

    [[nodiscard]] std::span<Sample> row(int y)
    {
        return std::span(samples).subspan(static_cast<size_t>(y - box.top()) * box.width(), box.width());
    }
};

struct StackLayer {
    QString name;
    bool visible = true;
    double opacity = 1;
    bool blendsNormally = true;
    bool isBackground = false; ///< In an indexed file, its transparent index is a colour like any other.
    bool isGroup = false;
    std::vector<StackLayer> children;  ///< Back to front.
    std::function<Result<Cel>()> load; ///< Null for an empty layer. It holds what it needs.
};

/// Flattens a tree of layers a row at a time, and opens each one alone.
class LayeredDecoder : public Decoder {
public:
    using Decoder::Decoder;

    Status open() final;
    [[nodiscard]] Diagnostics warnings() const final;
    [[nodiscard]] std::vector<ImagePart> parts() const final;
    [[nodiscard]] Result<std::unique_ptr<ImageReader>> openPart(const QString &name) const final;

protected:
    /// Sets the format, the size and the palette, and fills `m_layers`.
    virtual Status readLayers() = 0;
    /// Counts what the file unpacks to against the limit.
    Status unpacksTo(qint64 bytes);

    std::vector<StackLayer> m_layers;
    Sample m_clear = 0; ///< What an empty pixel holds: 0, or the transparent index.

private:
    struct Shown {
        int opacity = 255;
        Cel cel;
        std::vector<Shown> children;
    };

    void listParts(const std::vector<StackLayer> &layers, const ImagePart &group);
    static Status loadShown(const std::vector<StackLayer> &layers, std::vector<Shown> &shown);
    void drawRow(std::vector<Shown> &layers, int y, std::span<Sample> row) const;
    Status readRow(int y, std::span<Sample> row) final;

    std::vector<std::pair<ImagePart, const StackLayer *>> m_parts;
    std::vector<QRgb> m_storedPalette;
    std::optional<QString> m_oddlyBlended;
    std::vector<Shown> m_shown;
    qint64 m_unpacked = 0;
};

std::unique_ptr<Decoder> asepriteDecoder(const QByteArray &bytes, const QString &file);
std::unique_ptr<Decoder> openRasterDecoder(const QByteArray &bytes, const QString &file);

} // namespace tw::codecs
