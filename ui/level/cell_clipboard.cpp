#include "ui/level/cell_clipboard.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/level/cells/raster_operations.h"
#include "ui/document/jobs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tw {
namespace {

const QString cellsMimeType = "application/x-tilewright-cells";
const QString shapeMimeType = "application/x-tilewright-shape";
/// "X,Y", which tells whether the first line of hexes was a shifted one.
const QString cornerMimeType = "application/x-tilewright-corner";

class StackMimeData : public QMimeData {
public:
    explicit StackMimeData(StackCutting whole) : cutting(std::move(whole)) {}

    const StackCutting cutting;
};

QByteArray rasterPng(ImageInfo info, const Raster &cells)
{
    info.size = cells.size();
    return encodeCellImage({info, cells}, ImageFormat::Png, {}).value_or(QByteArray());
}

QImage pictureOf(const Cutting &cutting)
{
    QImage picture(cutting.clip.cells.size(), QImage::Format_ARGB32);
    picture.fill(0);
    for (const Span &span : cutting.clip.mask.spans()) {
        auto *line = reinterpret_cast<QRgb *>(picture.scanLine(span.y));
        cutting.clip.cells.forEachRun(span.y, span.left, span.right, [&](Sample sample, int left, int right) {
            std::fill(line + left, line + right, cutting.info.colorOf(sample));
        });
    }
    return picture;
}

Result<CellImage> levelOfBytes(const QByteArray &bytes, Progress &progress)
{
    return openImage(bytes, {}).and_then(
        [&](const std::unique_ptr<ImageReader> &reader) { return readCellImage(*reader, 1, {}, &progress); });
}

Result<CellImage> levelOfPicture(const QImage &picture)
{
    if (picture.isNull())
        return fail({}, Tr::tr("there is no image on the clipboard"));
    TW_TRY(limits::checkImageSize(picture.width(), picture.height(), {}));
    const QImage straight = picture.convertToFormat(QImage::Format_ARGB32);
    return CellImage{{.size = straight.size()}, Raster::fromRows(straight.size(), [&](int y, std::span<Sample> row) {
                         std::copy_n(reinterpret_cast<const QRgb *>(straight.constScanLine(y)), row.size(),
                                     row.begin());
                     })};
}

CellSet visibleCells(const CellImage &level)
{
    return cellsWhere(level.cells, level.cells.rect(),
                      [&](Sample sample) { return qAlpha(level.info.colorOf(sample)) > 0; });
}

} // namespace

void copyToClipboard(const Cutting &cutting, const StackCutting &whole, Jobs &jobs)
{
    const auto [picture, cells, shape] = jobs.wait(Tr::tr("Copying"), [&](Progress &) {
        Raster inside(cutting.clip.cells.size(), 0);
        inside.paint(cutting.clip.mask, 1);
        return std::tuple(pictureOf(cutting), rasterPng(cutting.info, cutting.clip.cells),
                          rasterPng({.palette = {0, alphaChannel}, .hasAlpha = true}, inside));
    });
    auto *data = new StackMimeData(whole);
    data->setImageData(picture);
    data->setData(cellsMimeType, cells);
    data->setData(shapeMimeType, shape);
    data->setData(cornerMimeType,
                  QString("%1,%2").arg(cutting.clip.corner.x()).arg(cutting.clip.corner.y()).toLatin1());
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<StackCutting> cuttingOnClipboard(Jobs &jobs)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (const auto *own = dynamic_cast<const StackMimeData *>(data))
        return own->cutting;
    const auto bytesOf = [data](const QString &type) { return data != nullptr ? data->data(type) : QByteArray(); };
    const QByteArray shape = bytesOf(shapeMimeType);
    const QByteArrayList corner = bytesOf(cornerMimeType).split(',');
    // A PNG is read by our own exact decoder where there is one.
    const QByteArray cells = bytesOf(shape.isEmpty() ? "image/png" : cellsMimeType);
    const QImage picture = cells.isEmpty() ? QGuiApplication::clipboard()->image() : QImage();
    return jobs.wait(Tr::tr("Pasting"), [&](Progress &progress) -> Result<StackCutting> {
        const Result<CellImage> level = cells.isEmpty() ? levelOfPicture(picture) : levelOfBytes(cells, progress);
        TW_TRY(level);
        const Result<CellImage> outline = shape.isEmpty() ? level : levelOfBytes(shape, progress);
        TW_TRY(outline);
        Cutting cutting = Cutting::of(*level, visibleCells(*outline));
        if (cutting.clip.isEmpty())
            return fail({}, Tr::tr("the image on the clipboard is fully transparent"));
        cutting.clip.corner += QPoint(corner.value(0).toInt() & 1, corner.value(1).toInt() & 1);
        return StackCutting{{{.cells = cutting}}};
    });
}

} // namespace tw
