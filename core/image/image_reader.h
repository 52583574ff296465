#pragma once

#include "core/base/result.h"
#include "core/image/image.h"

#include <memory>

namespace tw {

/// Gives an image's exact samples row by row, top first, so that a conversion need not hold the picture.
class ImageReader {
public:
    virtual ~ImageReader() = default;

    [[nodiscard]] virtual const ImageInfo &info() const = 0;
    [[nodiscard]] virtual Diagnostics warnings() const = 0;

    /// The next row, valid until the next call. Damage may show as late as the last row, so publish nothing before it.
    virtual Result<std::span<const Sample>> nextRow() = 0;
};

/// Tells the format by content and checks the size limit.
Result<std::unique_ptr<ImageReader>> openImage(const QString &path);
/// The same for bytes in memory; `file` is for messages.
Result<std::unique_ptr<ImageReader>> openImage(const QByteArray &bytes, const QString &file);

Result<Image> readImage(const QString &path);
Result<Image> readImage(const QByteArray &bytes, const QString &file);
/// For art and backdrops: the colours, as Format_ARGB32.
Result<QImage> readPicture(const QString &path);
/// The same from a reader that has given no row yet.
Result<QImage> readPicture(ImageReader &reader, const QString &file);

/// The format that a file name's extension stands for, in any letter case.
std::optional<ImageFormat> formatOfExtension(const QString &path);
/// Every image extension, in lower case and without the dot.
QStringList imageExtensions();

} // namespace tw
