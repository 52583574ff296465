#include "core/image/linear_light.h"

#include <cmath>

namespace tw {

const SrgbCurve &SrgbCurve::tables()
{
    static const SrgbCurve curve;
    return curve;
}

SrgbCurve::SrgbCurve()
{
    const auto decode = [](double level) {
        const double value = level / 255;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    int step = 0;
    for (int level = 0; level < 256; ++level) {
        m_linear[level] = static_cast<float>(decode(level));
        for (const double next = decode(level + 0.5) * steps; step <= steps && step < next; ++step)
            m_encoded[step] = static_cast<uchar>(level);
    }
}

} // namespace tw
