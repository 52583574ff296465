#pragma once

#include <QRgb>

#include <algorithm>
#include <array>

namespace tw {

/// A colour in linear light, premultiplied, with channels from 0 to 1.
struct Light {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 0;

    friend Light operator+(Light left, Light right)
    {
        return {left.red + right.red, left.green + right.green, left.blue + right.blue, left.alpha + right.alpha};
    }
    friend Light operator*(Light light, float factor)
    {
        return {light.red * factor, light.green * factor, light.blue * factor, light.alpha * factor};
    }
};

/// The sRGB curve as tables. An 8-bit colour survives the way there and back.
class SrgbCurve {
public:
    static const SrgbCurve &tables();

    [[nodiscard]] Light toLight(QRgb straight) const
    {
        return Light{m_linear[qRed(straight)], m_linear[qGreen(straight)], m_linear[qBlue(straight)], 1} *
               (static_cast<float>(qAlpha(straight)) * (1.0F / 255));
    }

    /// Straight alpha, and 0 where nothing shows.
    [[nodiscard]] QRgb toPixel(Light light) const
    {
        const int alpha = nearest(light.alpha * 255, 255);
        if (alpha == 0)
            return 0;
        const Light scaled = light * (steps / light.alpha);
        return qRgba(m_encoded[nearest(scaled.red, steps)], m_encoded[nearest(scaled.green, steps)],
                     m_encoded[nearest(scaled.blue, steps)], alpha);
    }

private:
    static constexpr int steps = 16383;

    SrgbCurve();

    /// For values that are not negative, where this is several times faster than std::lround.
    static int nearest(float value, int highest) { return std::min((static_cast<int>(value * 2) + 1) >> 1, highest); }

    std::array<float, 256> m_linear{};
    std::array<uchar, steps + 1> m_encoded{};
};

} // namespace tw
