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
    quint32 bits = 0;            ///< The palette index, or the colour with 0 in its `??` channels.
    QRgb wildcards = 0;          ///< 0xFF in each `??` channel.
    std::optional<quint32> last; ///< Of a range of indices or opaque colours, which starts at `bits`.

    /// Version 1 of legends has no ranges, and indices of up to three digits.
    static std::optional<ColorKey> parse(QStringView text, int version = 2);
    static ColorKey ofIndex(int index) { return {Kind::Index, static_cast<quint32>(index)}; }
    /// `rrggbb` if opaque, `transparent` at alpha 0, else `rrggbbaa`.
    static ColorKey ofColor(QRgb color);

    [[nodiscard]] QString toString() const;
    [[nodiscard]] bool isIndex() const { return kind == Kind::Index; }
    [[nodiscard]] bool isRange() const { return last.has_value(); }
    /// Stands for many pixels, by `??` or as a range.
    [[nodiscard]] bool isPattern() const { return wildcards != 0 || isRange(); }
    [[nodiscard]] bool needsVersion2() const { return isRange() || (isIndex() && bits > 999); }
    /// `rrggbb` or `rrggbbaa`, without `??`.
    [[nodiscard]] bool isExactColor() const { return !isPattern() && (kind == Kind::Rgb || kind == Kind::Rgba); }
    /// The colour to paint, with `??` channels taken from `fill`. A range gives its first, and an index transparent
    /// black.
    [[nodiscard]] QRgb color(QRgb fill = alphaChannel) const { return isIndex() ? 0 : bits | (fill & wildcards); }
    /// Looks at the colour alone, so it is never true for an index.
    [[nodiscard]] bool covers(QRgb color) const;

    bool operator==(const ColorKey &) const = default;
};

size_t qHash(const ColorKey &key, size_t seed = 0);

} // namespace tw
