#include "core/level/cells/cell_image.h"

#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/legend/legend.h"
#include "core/level/cells/raster_operations.h"

namespace tw {
namespace {

Result<CellImage> imageOfPixels(ImageInfo info, Raster pixels, int scale, const QString &file)
{
    if (scale == autoScale)
        scale = largestBlockSize(pixels);
    if (pixels.width() % scale != 0 || pixels.height() % scale != 0)
        return fail(file, Tr::tr("a scale of %1 does not divide the image's size, %2x%3")
                              .arg(scale)
                              .arg(pixels.width())
                              .arg(pixels.height()));
    if (scale == 1)
        return CellImage{std::move(info), std::move(pixels)};
    return CellImage{std::move(info), shrunk(pixels, scale), scale, pixels};
}

} // namespace

CellImage CellImage::blank(QSize size, QRgb color)
{
    return {{.size = size, .hasAlpha = qAlpha(color) < 255}, Raster(size, color)};
}

void CellImage::readPixelRow(int y, std::span<Sample> row) const
{
    if (scale == 1) {
        cells.readRow(y, row);
        return;
    }
    std::vector<Sample> middles(row.size());
    if (!pixels.isNull()) {
        pixels.readRow(y, row);
        pixels.readRow(y / scale * scale + scale / 2, middles);
    }
    cells.forEachRun(y / scale, 0, cells.width(), [&](Sample sample, int left, int right) {
        for (int x = left * scale; x < right * scale; x += scale) {
            if (pixels.isNull() || middles[x + scale / 2] != sample)
                std::fill_n(row.begin() + x, scale, sample);
        }
    });
}

Result<CellImage> CellImage::rescaled(int newScale, const QString &file) const
{
    if (newScale == scale)
        return *this;
    const auto rows = [this](int y, std::span<Sample> row) { readPixelRow(y, row); };
    return imageOfPixels(info, scale == 1 ? cells : Raster::fromRows(info.size, rows), newScale, file);
}

CellImage CellImage::reframed(const QRect &area, Sample fill) const
{
    CellImage level{info, tw::reframed(cells, area, fill), scale};
    level.info.size = area.size() * scale;
    if (!pixels.isNull())
        level.pixels = tw::reframed(pixels, QRect(area.topLeft() * scale, level.info.size), fill);
    return level;
}

Result<CellImage> readCellImage(ImageReader &reader, int scale, const QString &file, Progress *progress)
{
    const QSize size = reader.info().size;
    if (progress)
        progress->addSteps(size.height());
    RasterBuilder builder(size);
    for (int y = 0; y < size.height(); ++y) {
        const Result<std::span<const Sample>> row = reader.nextRow();
        TW_TRY(row);
        std::ranges::copy(*row, builder.nextRow().begin());
        builder.commitRow();
        if (progress) {
            progress->advance();
            TW_TRY(progress->check());
        }
    }
    return imageOfPixels(reader.info(), builder.take(), scale, file);
}

Result<CellImage> readCellImage(const QString &path, int scale, Diagnostics &warnings)
{
    const Result<std::unique_ptr<ImageReader>> reader = openImage(path);
    TW_TRY(reader);
    Result<CellImage> level = readCellImage(**reader, scale, path);
    append(warnings, (*reader)->warnings());
    return level;
}

Result<QByteArray> encodeCellImage(const CellImage &level, ImageFormat format, const QString &file)
{
    ImageInfo info = level.info;
    info.format = format;
    return encodeImage(info, [&](int y, std::span<Sample> row) { level.readPixelRow(y, row); }, file);
}

} // namespace tw
