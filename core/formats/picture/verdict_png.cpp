#include "core/formats/picture/verdict_png.h"

#include "core/art/level_picture.h"
#include "core/art/verdict_drawing.h"
#include "core/formats/resolving.h"
#include "core/image/image_writer.h"

#include <QPainter>

#include <cmath>

namespace tw {

Result<ExportFiles> verdictAsPng(const LoadedLevel &level, const std::shared_ptr<const Course> &course,
                                 const Verdict &verdict, ExportJob &job)
{
    constexpr double readableCell = 12;
    const Result<ResolvedLevel> resolved = resolveForExport(level, job);
    TW_TRY(resolved);
    const double scale = std::ceil(readableCell / resolved->grid().cell.height());
    const Result<QSize> size = levelPictureSize(*resolved, scale);
    TW_TRY(size);

    const auto drawBand = [view = *resolved, scale, course, verdict,
                           route = trailOf(course, verdict)](const QRect &band) -> Result<QImage> {
        Result<QImage> picture = renderLevel(view, band, {.scale = scale});
        TW_TRY(picture);
        QPainter painter(&*picture);
        painter.translate(-band.topLeft());
        painter.scale(scale, scale);
        const VerdictPainter over{painter, view.grid(), painter.transform().inverted().mapRect(QRectF(picture->rect())),
                                  1 / scale};
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromRgba(reachTint));
        const QRect cells = view.grid().cellsIn(over.exposed);
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                if (verdict.reached[course->indexOf({x, y})])
                    painter.drawConvexPolygon(view.grid().outline({x, y}));
            }
        }
        over.drawRoute(route);
        over.drawFaults(verdict);
        painter.end();
        return picture;
    };
    const PngOptions options{
        .marked = true, .bandHeight = levelBandHeight(*resolved, scale), .progress = &job.progress};
    return ExportFiles{[=](ByteSink &sink) { return writePng(sink, *size, drawBand, options); }, {}};
}

} // namespace tw
