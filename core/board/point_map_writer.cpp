#include "core/board/point_map_writer.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/markers/point_map.h"
#include "core/board/warning_group.h"
#include "core/image/image_writer.h"

#include <QSet>

#include <algorithm>

namespace tw {
namespace {

Result<std::vector<QRgb>> markerColors(const Board &board, const BoardResult &routed, const QString &file)
{
    std::vector<QRgb> colors;
    colors.reserve(routed.squares.size());
    for (const Square &square : routed.squares)
        colors.push_back(routed.typeOf(square).color);
    const Field *order = board.options.field(u"order");
    for (int stop = 0; order && stop < std::ssize(routed.path); ++stop) {
        const std::optional<QRgb> color = order->source.write(colors[routed.path[stop]], stop + 1);
        if (!color)
            return fail(file,
                        Tr::tr("the order number %1 does not fit in %2").arg(stop + 1).arg(order->source.toString()),
                        Tr::tr("give the order field a whole channel"));
        colors[routed.path[stop]] = *color;
    }
    return colors;
}

Result<QImage> paintMarkers(const BoardResult &routed, const std::vector<QRgb> &colors, QRgb background,
                            const QString &file)
{
    TW_TRY(limits::checkImageSize(routed.size.width(), routed.size.height(), file));
    QImage picture(routed.size, QImage::Format_ARGB32);
    if (picture.isNull())
        return fail(file, Tr::tr("there is not enough memory"));
    picture.fill(background);
    for (size_t i = 0; i < colors.size(); ++i) {
        const QRect box = routed.squares[i].box & picture.rect();
        for (int y = box.top(); y <= box.bottom(); ++y)
            std::fill_n(reinterpret_cast<QRgb *>(picture.scanLine(y)) + box.left(), box.width(), colors[i]);
    }
    return picture;
}

} // namespace

Result<QByteArray> encodePointMap(const Board &board, const BoardResult &routed, QRgb background, const QString &file,
                                  Progress &progress)
{
    if (routed.regions)
        return fail(file, Tr::tr("a map of regions has no markers to paint"));
    const Result<std::vector<QRgb>> colors = markerColors(board, routed, file);
    TW_TRY(colors);
    const Result<QImage> picture = paintMarkers(routed, *colors, background, file);
    TW_TRY(picture);
    QByteArray bytes = encodePng(*picture);

    const Result<Scan> scan = scanPointMap(bytes, file, {.pixels = board.options.scan.pixels}, progress);
    TW_TRY(scan);
    const auto key = [](const QRect &box) {
        return std::pair(std::pair(box.x(), box.y()), std::pair(box.width(), box.height()));
    };
    QSet<decltype(key({}))> found;
    for (const Marker &marker : scan->markers)
        found.insert(key(marker.box));
    for (const Square &square : routed.squares) {
        if (!found.remove(key(square.box)))
            return fail(
                file,
                Tr::tr("the square at %1 touches another, lies outside the image or has the background's colour")
                    .arg(placeText(square.position)),
                Tr::tr("move or retype it"));
    }
    return bytes;
}

} // namespace tw
