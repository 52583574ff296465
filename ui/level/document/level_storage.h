#pragma once

#include "core/level/level.h"
#include "ui/level/document/image_file.h"

namespace tw {

class LevelDocument;

/// How an open level stands to its files: what is unsaved, and how it is saved, reloaded and recovered.
class LevelStorage {
public:
    LevelStorage(LevelDocument &document, const Level &level);

    /// Call after every change to the shown level.
    void follow();
    /// Call before showing a layer's image at another scale, which is no edit.
    void rescale(LayerId layer, const CellImage &scaled);
    [[nodiscard]] bool hasEdits() const { return m_hasEdits; }
    void becameClean(const QString &previousPath);

    [[nodiscard]] Encoder snapshot(const QString &path) const;
    [[nodiscard]] std::vector<FileType> saveTypes() const;
    [[nodiscard]] std::optional<SaveAlternative> alternativeTo(const QString &path,
                                                               const std::optional<Diagnostic> &failure) const;
    Status reload(const QByteArray &bytes);

    [[nodiscard]] Encoder recoverySnapshot() const;
    [[nodiscard]] QVariantMap recoveryState() const;
    void applyRecoveryState(const QVariantMap &state);

private:
    [[nodiscard]] const CellImage &settledImage() const;

    LevelDocument &m_document;
    ImageFile m_image;
    bool m_hasEdits = false;
};

} // namespace tw
