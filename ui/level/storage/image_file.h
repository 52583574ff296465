#pragma once

#include "core/level/cells/cell_image.h"
#include "ui/document/document.h"
#include <map>

namespace tw {

/// An image file as it was last read or written: enough to tell what is unsaved, and what a save over it would lose.
class ImageFile {
public:
    /// `path` is empty for an image that has no file yet.
    ImageFile(const QString &path, const CellImage &image, QByteArray digest = {});

    [[nodiscard]] const QString &path() const { return m_path; }
    /// Of the file's bytes. That of a bare image is kept by its document.
    [[nodiscard]] const QByteArray &digest() const { return m_digest; }
    void setDigest(const QByteArray &digest) { m_digest = digest; }

    [[nodiscard]] bool holds(const CellImage &image) const;
    [[nodiscard]] bool isResized(const CellImage &image) const { return image.size() != m_saved.size(); }
    /// The image that it holds is now read at the scale of `scaled`, which is that image if there are no edits.
    void rescale(const CellImage &scaled, bool hasEdits);
    void markSaved(const QString &path, const CellImage &image, const QByteArray &digest);
    /// The file is accepted as known, but holds no image that the editor has.
    void markDiffering(const QByteArray &digest);

    [[nodiscard]] Encoder encoder(const CellImage &image, const QString &path) const;
    [[nodiscard]] std::optional<SaveAlternative> alternativeTo(const CellImage &image, const QString &path,
                                                               const std::optional<Diagnostic> &failure) const;

    /// A recovery copy is always a PNG, so this keeps what it would forget.
    [[nodiscard]] QVariantMap recoveryState(const CellImage &image) const;
    /// Returns the recovered image at the scale that it had.
    CellImage applyRecoveryState(const QVariantMap &state);

private:
    [[nodiscard]] ImageFormat formatFor(const QString &path) const;

    QString m_path;
    QByteArray m_digest;
    CellImage m_saved;
    bool m_differs = false;
    ImageFormat m_format;
    bool m_animated;
    bool m_deep; ///< It has 16-bit samples whose low bytes were not read.
    bool m_indexed;
};

/// By the id of their layer.
using ImageFiles = std::map<int, ImageFile>;

Encoder recoveryPngEncoder(const CellImage &image, const QString &path);

/// The formats that a level's image can be saved in.
std::vector<FileType> cellImageTypes();

} // namespace tw
