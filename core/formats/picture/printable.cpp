#include "core/formats/picture/printable.h"

#include "core/art/blit.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/image/image_writer.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tw {

Result<QImage> zoomedPart(const QRect &area, double zoom, QSize size,
                          const std::function<Result<QImage>(const QRect &)> &source)
{
    if (zoom == 1)
        return source(area);
    const auto sourceOf = [zoom](int at, int length) {
        return std::clamp(static_cast<int>((at + 0.5) / zoom), 0, length - 1);
    };
    std::vector<int> columns;
    for (int x = area.left(); x <= area.right(); ++x)
        columns.push_back(sourceOf(x, size.width()));
    const int width = columns.back() + 1 - columns.front();
    const int rowsAtOnce = std::max(1, (1 << 22) / width);
    const int lastRow = sourceOf(area.bottom(), size.height());
    QImage zoomed = clearPicture(area.size());
    QImage held;
    int heldTop = 0;
    for (int y = 0; y < area.height(); ++y) {
        const int row = sourceOf(area.top() + y, size.height());
        if (row >= heldTop + held.height()) {
            const Result<QImage> part = source({columns.front(), row, width, std::min(rowsAtOnce, lastRow + 1 - row)});
            TW_TRY(part);
            held = *part;
            heldTop = row;
        }
        const auto *from = reinterpret_cast<const QRgb *>(held.constScanLine(row - heldTop));
        std::ranges::transform(columns, reinterpret_cast<QRgb *>(zoomed.scanLine(y)),
                               [&](int x) { return from[x - columns.front()]; });
    }
    return zoomed;
}

Result<ExportFiles> printableAsPng(const Printable &picture, ExportJob &job)
{
    const double zoom = job.request.options.zoom;
    const auto zoomed = [zoom](double side) { return std::max<qint64>(1, std::llround(side * zoom)); };
    const qint64 width = zoomed(picture.size.width());
    const qint64 height = zoomed(picture.size.height());
    Status fits = limits::checkImageSize(width, height, picture.file);
    if (!fits)
        fits.error().remedy = Tr::tr("use a smaller zoom (--zoom)");
    TW_TRY(fits);
    const auto band = [picture, zoom](const QRect &area) {
        Result<QImage> drawn = picture.render(area, zoom);
        if (drawn && picture.mark) {
            QPainter painter(&*drawn);
            painter.translate(-area.topLeft());
            painter.scale(zoom, zoom);
            picture.mark(painter, {QPointF(area.topLeft()) / zoom, QSizeF(area.size()) / zoom}, 1 / zoom);
        }
        return drawn;
    };
    const PngOptions options{
        .marked = true, .bandHeight = picture.bandHeight ? picture.bandHeight(zoom) : 0, .progress = &job.progress};
    const QSize size(static_cast<int>(width), static_cast<int>(height));
    return ExportFiles{[=](ByteSink &sink) { return writePng(sink, size, band, options); }, {}};
}

} // namespace tw
