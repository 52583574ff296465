#pragma once

#include "core/base/json/json.h"
#include "core/legend/color_key.h"

namespace tw {

/// The strings such as "$r" that stand for numbers inside a pattern's value or object.
enum class Variable { None, R, G, B, A, Rg, Gb, Rgb, Index, Place };

/// Those after A came with version 2.
Variable variableOf(const Json &value, bool version2);

/// As much of a pixel as variables see.
struct PixelValue {
    QRgb color = 0;
    int index = -1; ///< Its palette index or grey sample, if it has one.

    auto operator<=>(const PixelValue &) const = default;
};

/// Which parts of a pixel something depends on.
struct PixelUse {
    QRgb channels = 0; ///< 0xFF in each.
    bool index = false;

    PixelUse &operator|=(PixelUse other)
    {
        channels |= other.channels;
        index = index || other.index;
        return *this;
    }
    /// With the other parts blanked, so that pixels which differ only there compare equal.
    [[nodiscard]] PixelValue of(PixelValue pixel) const { return {pixel.color & channels, index ? pixel.index : -1}; }
};

/// `key` is that of the entry which took the pixel.
int variableValue(Variable variable, const ColorKey &key, PixelValue pixel);
/// The exact key of a pixel that gives a variable this number, if `key` has such a pixel. Other `??` channels are
/// `fill`'s.
ColorKey keyWithVariable(const ColorKey &key, Variable variable, int number, QRgb fill);
/// Replaces variables at any depth.
Json withVariables(Json value, const ColorKey &key, PixelValue pixel, bool version2);
/// What withVariables() would read.
PixelUse variablesUse(const Json &value, const ColorKey &key, bool version2);

} // namespace tw
