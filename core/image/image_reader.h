#pragma once

#include "core/base/result.h"
#include "core/image/image.h"

#include <QStringList>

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
    /// In place of the rows: Format_ARGB32 if the reader has that without a copy, else a null image.
    virtual Result<QImage> wholePicture() { return {}; }

    /// The layers of a layered file, back to front. The reader's own rows are the visible ones, flattened.
    [[nodiscard]] virtual std::vector<ImagePart> parts() const = 0;
    /// One of parts(), visible or not, at the size of the canvas. It may outlive this reader.
    [[nodiscard]] virtual Result<std::unique_ptr<ImageReader>> openPart(const QString &name) const = 0;
};

/// Tells the format by content and checks the size limit.
Result<std::unique_ptr<ImageReader>> openImage(const QString &path);
/// The same for bytes in memory; `file` is for messages.
Result<std::unique_ptr<ImageReader>> openImage(const QByteArray &bytes, const QString &file);
/// One layer of a layered file, or with no `part` the whole image.
Result<std::unique_ptr<ImageReader>> openImagePart(const QString &path, const QString &part);
/// Whether a file starts as Aseprite's or OpenRaster's do.
bool isLayeredImage(const QString &path);

Result<Image> readImage(const QString &path);
Result<Image> readImage(const QByteArray &bytes, const QString &file);
/// For art and backdrops: the colours, as Format_ARGB32.
Result<QImage> readPicture(const QString &path);
/// The same from a reader that has given no row yet.
Result<QImage> readPicture(ImageReader &reader, const QString &file);

/// The flat format that a file name's extension stands for, in any letter case.
std::optional<ImageFormat> formatOfExtension(const QString &path);
/// Those of flat images, in lower case and without the dot.
QStringList imageExtensions();
/// Those of Aseprite and OpenRaster files.
QStringList layeredImageExtensions();
/// Whether the extension is of either kind: for art, pictures and point maps, which may be layered.
bool hasPictureExtension(const QString &path);

} // namespace tw
