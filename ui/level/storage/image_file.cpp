#include "ui/level/storage/image_file.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "ui/level/document/level_state.h"

#include <QFileInfo>

namespace tw {
namespace {

QString pngBeside(const QString &path)
{
    const QString stem = joinPath(QFileInfo(path).path(), documentStem(path));
    return stem + (hasEnding(path, u".png") ? "-copy.png" : ".png");
}

} // namespace

ImageFile::ImageFile(const QString &path, const CellImage &image, QByteArray digest)
    : m_path(canonicalPath(path)),
      m_digest(std::move(digest)),
      m_saved(image),
      m_format(image.info.format),
      m_animated(image.info.animated),
      m_deep(image.info.bitDepth > 8 && !image.info.isDeepGrey()),
      m_indexed(image.info.isIndexed())
{
}

bool ImageFile::holds(const CellImage &image) const
{
    return !m_differs && looksTheSame(image, m_saved);
}

void ImageFile::rescale(const CellImage &scaled, bool hasEdits)
{
    if (!m_saved.cells.isNull())
        m_saved = hasEdits ? m_saved.rescaled(scaled.scale, m_path).value_or(m_saved) : scaled;
}

void ImageFile::markSaved(const QString &path, const CellImage &image, const QByteArray &digest)
{
    if (path != m_path) {
        m_format = formatFor(path);
        m_path = path;
        m_animated = false;
        m_deep = false;
        m_indexed = image.info.isIndexed() && image.info.palette.size() <= 256;
    }
    m_saved = image;
    m_digest = digest;
    m_differs = false;
}

void ImageFile::markDiffering(const QByteArray &digest)
{
    m_digest = digest;
    m_differs = true;
}

/// A file keeps its format even under the wrong extension.
ImageFormat ImageFile::formatFor(const QString &path) const
{
    return canonicalPath(path) == m_path ? m_format : formatOfExtension(path).value_or(ImageFormat::Png);
}

Encoder ImageFile::encoder(const CellImage &image, const QString &path) const
{
    return [image, format = formatFor(path), path] { return encodeCellImage(image, format, path); };
}

std::optional<SaveAlternative> ImageFile::alternativeTo(const CellImage &image, const QString &path,
                                                        const std::optional<Diagnostic> &failure) const
{
    const QString name = QFileInfo(path).fileName();
    const bool ownFile = canonicalPath(path) == m_path;
    QString reason;
    if (failure && formatFor(path) != ImageFormat::Png)
        reason = Tr::tr("%1 cannot hold this level exactly: %2.").arg(name, failure->cause);
    else if (ownFile && m_animated)
        reason = Tr::tr("Saving over %1 would drop every frame but the first.").arg(name);
    else if (ownFile && m_deep)
        reason = Tr::tr("Saving over %1 would round its 16-bit samples to 8 bits.").arg(name);
    else if (ownFile && m_indexed && image.info.palette.size() > 256)
        reason = Tr::tr("The palette of %1 is full, so the level needs a PNG without one.").arg(name);
    if (reason.isEmpty())
        return {};
    return SaveAlternative{reason, pngBeside(path)};
}

QVariantMap ImageFile::recoveryState(const CellImage &image) const
{
    return {{"scale", image.scale},
            {"format", static_cast<int>(m_format)},
            {"animated", m_animated},
            {"deep", m_deep},
            {"indexed", m_indexed}};
}

CellImage ImageFile::applyRecoveryState(const QVariantMap &state)
{
    m_format = static_cast<ImageFormat>(std::clamp(state["format"].toInt(), 0, static_cast<int>(ImageFormat::Jpeg)));
    m_animated = state["animated"].toBool();
    m_deep = state["deep"].toBool();
    m_indexed = state["indexed"].toBool();
    m_saved = m_saved.rescaled(std::max(state["scale"].toInt(), 1), m_path).value_or(m_saved);
    return m_saved;
}

Encoder recoveryPngEncoder(const CellImage &image, const QString &path)
{
    return [image, path] { return encodeCellImage(image, ImageFormat::Png, path); };
}

std::vector<FileType> cellImageTypes()
{
    std::vector<FileType> types;
    for (const auto &[name, extension] :
         {std::pair{"PNG", "png"}, {"GIF", "gif"}, {"BMP", "bmp"}, {"TGA", "tga"}, {"TIFF", "tiff"}, {"WebP", "webp"}})
        types.push_back({Tr::tr("%1 image").arg(name), extension});
    return types;
}

} // namespace tw
