#pragma once

#include "core/base/progress.h"
#include "core/level/cells/raster.h"

namespace tw {

class ImageReader;

/// An image read as cells. It holds the file's own samples; a legend says what they mean.
struct CellImage {
    ImageInfo info; ///< Its size is in pixels.
    Raster cells;
    int scale = 1;
    /// The whole image, kept when a cell is several pixels, since those of unpainted cells are saved as they were.
    Raster pixels;

    /// A PNG of one pixel a cell.
    static CellImage blank(QSize size, QRgb color);

    [[nodiscard]] QSize size() const { return cells.size(); }
    [[nodiscard]] QRgb colorAt(QPoint cell) const { return info.colorOf(cells.at(cell)); }
    /// A row of the image that saving would write.
    void readPixelRow(int y, std::span<Sample> row) const;

    /// The same image with another number of pixels a cell, or autoScale. `file` is for messages.
    [[nodiscard]] Result<CellImage> rescaled(int newScale, const QString &file) const;
    /// Cropped or extended to `area`, in cells.
    [[nodiscard]] CellImage reframed(const QRect &area, Sample fill) const;

    bool operator==(const CellImage &) const = default;
};

/// `scale` may be autoScale. `progress` counts rows and may cancel.
Result<CellImage> readCellImage(ImageReader &reader, int scale, const QString &file, Progress *progress = nullptr);
Result<CellImage> readCellImage(const QString &path, int scale, Diagnostics &warnings);

/// Fails, saying why, if the format cannot hold the level exactly.
Result<QByteArray> encodeCellImage(const CellImage &level, ImageFormat format, const QString &file);

} // namespace tw
