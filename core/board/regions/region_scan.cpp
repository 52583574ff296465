#include "core/board/regions/region_scan.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/markers/point_map.h"
#include "core/board/regions/region_geometry.h"
#include "core/image/image_reader.h"

#include <QHash>

#include <algorithm>

namespace tw {
namespace {

/// Blended edges make many colours that `min_area` then drops.
constexpr int mostMapColors = 10 * limits::boardSquares;

struct MapColor {
    Marker marker;
    qint64 sumOfX = 0;
    qint64 sumOfY = 0;
};

Diagnostic tooManyRegions(const QString &file)
{
    return error(file, Tr::tr("the map is past the limit of 100,000 regions"),
                 Tr::tr("paint each region in one flat colour, or raise the smallest area"));
}

/// Gives each colour a label, the background's too.
Result<std::vector<MapColor>> labelColors(ImageReader &reader, const QString &file, LabelMap &map, Progress &progress)
{
    const ImageInfo &info = reader.info();
    const int width = info.size.width();
    map.size = info.size;
    map.labels.reserve(static_cast<size_t>(width) * info.size.height());
    progress.addSteps(info.size.height());
    std::vector<MapColor> colors;
    QHash<QRgb, int> known;
    for (int y = 0; y < info.size.height(); ++y) {
        TW_TRY(progress.check());
        const auto row = reader.nextRow();
        TW_TRY(row);
        for (int left = 0, end = 0; left < width; left = end) {
            const Sample sample = (*row)[left];
            while (end < width && (*row)[end] == sample)
                ++end;
            const QRgb color = qAlpha(info.colorOf(sample)) == 0 ? 0 : info.colorOf(sample);
            auto label = known.constFind(color);
            if (label == known.constEnd()) {
                label = known.insert(color, static_cast<int>(colors.size()));
                colors.push_back({{{}, color, info.isIndexed() ? static_cast<int>(sample) : -1, 0}});
            }
            const qint64 count = end - left;
            colors[*label].marker.area += count;
            colors[*label].sumOfX += count * (left + end - 1) / 2;
            colors[*label].sumOfY += count * y;
            map.labels.insert(map.labels.end(), count, *label);
        }
        if (std::ssize(colors) > mostMapColors)
            return fail(tooManyRegions(file));
        progress.advance();
    }
    return colors;
}

QRgb backgroundOfMap(const std::vector<MapColor> &colors, const ScanOptions &options, const QString &file, Scan &scan)
{
    if (options.background)
        return qAlpha(*options.background) == 0 ? 0 : *options.background;
    // A frame in the colour of the borders says nothing about the sea, which is then the next colour.
    const QRgb corner = colors[colors.size() > 1 && colors.front().marker.color == options.lines ? 1 : 0].marker.color;
    const Marker &largest =
        std::ranges::max_element(colors, {}, [](const MapColor &each) { return each.marker.area; })->marker;
    if (largest.color == corner || largest.color == options.lines ||
        2 * largest.area <= qint64{scan.size.width()} * scan.size.height())
        return corner;
    scan.warnings.push_back(cornerWarning(file, corner, largest.color));
    return largest.color;
}

} // namespace

Result<Scan> scanRegions(ImageReader &reader, const QString &file, const ScanOptions &options, Progress &progress)
{
    LabelMap map;
    const Result<std::vector<MapColor>> colors = labelColors(reader, file, map, progress);
    TW_TRY(colors);
    Scan scan{.size = map.size, .warnings = reader.warnings()};
    scan.background = backgroundOfMap(*colors, options, file, scan);
    if (reader.info().lossy)
        scan.warnings.push_back(warning(file, Tr::tr("lossy compression turns each region into many colours"),
                                        Tr::tr("save the map as PNG")));
    const int tolerance = std::max(options.tolerance.value_or(0), 0);
    std::vector<int> finalLabels;
    std::vector<QPoint> middles;
    for (const auto &[marker, sumOfX, sumOfY] : *colors) {
        if ((qAlpha(scan.background) == 0 ? qAlpha(marker.color) : channelDistance(marker.color, scan.background)) <=
            tolerance) {
            finalLabels.push_back(LabelMap::background);
        } else if (marker.area < options.minArea ||
                   (options.lines && channelDistance(marker.color, *options.lines) <= tolerance)) {
            finalLabels.push_back(LabelMap::border);
        } else {
            finalLabels.push_back(map.regionCount++);
            scan.markers.push_back(marker);
            middles.emplace_back(sumOfX / marker.area, sumOfY / marker.area);
        }
    }
    if (map.regionCount > limits::boardSquares)
        return fail(tooManyRegions(file));
    for (int &label : map.labels)
        label = finalLabels[label];
    TW_TRY(progress.check());
    scan.regions = std::make_shared<const std::vector<RegionShape>>(regionShapes(map));
    TW_TRY(progress.check());
    for (size_t region = 0; const QPoint point : deepestPoints(map, middles))
        scan.markers[region++].box = {point, QSize(1, 1)};
    return scan;
}

} // namespace tw
