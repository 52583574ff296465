#include "core/image/image.h"

#include <algorithm>

namespace tw {

QImage Image::toQImage() const
{
    QImage picture(info.size, QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        std::ranges::transform(row(y), reinterpret_cast<QRgb *>(picture.scanLine(y)),
                               [this](Sample sample) { return info.colorOf(sample); });
    }
    return picture;
}

} // namespace tw
