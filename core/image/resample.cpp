#include "core/image/resample.h"

#include "core/image/compositor.h"
#include "core/image/linear_light.h"

#include <cmath>

namespace tw {
namespace {

/// The source pixels that make one target pixel, along one axis.
struct Footprint {
    int first = 0;
    std::vector<float> weights;
};

// A window at least one pixel wide, slid over the source: wider ones average and this narrowest one interpolates.
std::vector<Footprint> footprints(int sourceLength, int targetLength)
{
    const double scale = static_cast<double>(sourceLength) / targetLength;
    const double reach = std::max(scale, 1.0) / 2;
    std::vector<Footprint> all(targetLength);
    for (int i = 0; i < targetLength; ++i) {
        const double from = std::max((i + 0.5) * scale - reach, 0.0);
        const double to = std::min<double>((i + 0.5) * scale + reach, sourceLength);
        all[i].first = static_cast<int>(from);
        for (int at = all[i].first; at < to; ++at)
            all[i].weights.push_back(
                static_cast<float>((std::min(at + 1.0, to) - std::max<double>(at, from)) / (to - from)));
    }
    return all;
}

void mixRows(const QImage &source, const Footprint &rows, std::vector<Light> &mixed)
{
    const SrgbCurve &curve = SrgbCurve::tables();
    std::ranges::fill(mixed, Light());
    int y = rows.first;
    for (const float weight : rows.weights) {
        const auto *row = reinterpret_cast<const QRgb *>(source.constScanLine(y++));
        for (size_t x = 0; x < mixed.size(); ++x) {
            if (qAlpha(row[x]) != 0)
                mixed[x] = mixed[x] + curve.toLight(row[x]) * weight;
        }
    }
}

} // namespace

QImage resampled(const QImage &picture, QSize size)
{
    if (picture.isNull() || size.isEmpty())
        return {};
    const SrgbCurve &curve = SrgbCurve::tables();
    const QImage source = picture.convertToFormat(QImage::Format_ARGB32);
    const std::vector<Footprint> columns = footprints(source.width(), size.width());
    QImage target = allocatePicture(size);
    std::vector<Light> mixed(source.width());
    int y = 0;
    for (const Footprint &rows : footprints(source.height(), size.height())) {
        mixRows(source, rows, mixed);
        auto *pixel = reinterpret_cast<QRgb *>(target.scanLine(y++));
        for (const Footprint &column : columns) {
            Light sum;
            for (size_t i = 0; i < column.weights.size(); ++i)
                sum = sum + mixed[column.first + i] * column.weights[i];
            *pixel++ = curve.toPixel(sum);
        }
    }
    return target;
}

QImage shrunkToFit(const QImage &picture, QSize box)
{
    if (picture.width() <= box.width() && picture.height() <= box.height())
        return picture;
    return resampled(picture, picture.size().scaled(box, Qt::KeepAspectRatio).expandedTo({1, 1}));
}

} // namespace tw
