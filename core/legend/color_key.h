#pragma once

#include <QRgb>
#include <QString>

#include <optional>

namespace tw {

constexpr QRgb alphaChannel = 0xFF000000;

/// Alpha 254 counts too, since img2level cannot tell it from 255.
constexpr bool isOpaque(QRgb color)
{
    return qAlpha(color) >= 254;
}

/// `rrggbb` for an opaque colour, else `rrggbbaa`.
QString colorText(QRgb color);

/// Which pixels a legend entry stands for.
struct ColorKey {
    enum class Kind { Index, Rgb, Rgba, Transparent };

    Kind kind = Kind::Transparent;
    quint32 bits = 0;   ///< The palette index, or the colour with 0 in its `??` channels.
    QRgb wildcards = 0; ///< 0xFF in each `??` channel.

    static std::optional<ColorKey> parse(QStringView text);
    static ColorKey ofIndex(int index) { return {Kind::Index, static_cast<quint32>(index)}; }
    /// `rrggbb` if opaque, `transparent` at alpha 0, else `rrggbbaa`.
    static ColorKey ofColor(QRgb color);

    [[nodiscard]] QString toString() const;
    [[nodiscard]] bool isIndex() const { return kind == Kind::Index; }
    [[nodiscard]] bool isPattern() const { return wildcards != 0; }
    /// `rrggbb` or `rrggbbaa`, without `??`.
    [[nodiscard]] bool isExactColor() const { return !isPattern() && (kind == Kind::Rgb || kind == Kind::Rgba); }
    /// The colour to paint, with `??` channels taken from `fill`. An index has none, and gives transparent black.
    [[nodiscard]] QRgb color(QRgb fill = alphaChannel) const { return isIndex() ? 0 : bits | (fill & wildcards); }
    /// Looks at the colour alone, so it is never true for an index.
    [[nodiscard]] bool covers(QRgb color) const;

    bool operator==(const ColorKey &) const = default;
};

size_t qHash(const ColorKey &key, size_t seed = 0);

} // namespace tw
