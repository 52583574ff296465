#pragma once

#include "core/level/level.h"
#include "ui/level/storage/image_reloader.h"

#include <memory>
#include <optional>

namespace tw {

class LegendDocument;

/// How an open level stands to its files: what is unsaved, and how it is saved, reloaded and recovered. It alone knows
/// the file of each layer's image, so that undo never takes one back.
class LevelStorage {
public:
    /// Without `images`, the level is new and has no files.
    LevelStorage(LevelDocument &document, ImageFiles images);

    /// Gives the cell layers of a level that is about to be shown the paths of their images.
    void nameImages(Level &level) const;
    /// Call after every change to the shown level.
    void follow();
    /// Call before showing a layer's image at another scale, which is no edit.
    void rescale(LayerId layer, const CellImage &scaled);
    [[nodiscard]] bool hasEdits() const { return m_hasEdits; }
    /// Whether a bare image will not do.
    [[nodiscard]] bool isStack() const;
    [[nodiscard]] ImageReloader &reloader() { return m_reloader; }

    // These are Document's.
    [[nodiscard]] QString savePath() const;
    Result<std::vector<PartFile>> encodeParts(const QString &path);
    [[nodiscard]] Encoder snapshot(const QString &path) const;
    [[nodiscard]] std::vector<FileType> saveTypes() const;
    [[nodiscard]] std::optional<SaveAlternative> alternativeTo(const QString &path,
                                                               const std::optional<Diagnostic> &failure) const;
    void becameClean(const QString &previousPath);
    Status reload(const QByteArray &bytes);
    [[nodiscard]] Encoder recoverySnapshot() const;
    [[nodiscard]] QVariantMap recoveryState() const;

private:
    /// The images as they will be once the level file at `path` is written.
    struct PlannedSave {
        QString path;
        ImageFiles images;
    };

    [[nodiscard]] const Level &settled() const;
    [[nodiscard]] const std::shared_ptr<LegendDocument> &legend() const;
    [[nodiscard]] bool differsFromFiles() const;
    [[nodiscard]] bool hasOtherStack() const;
    [[nodiscard]] bool namesLegend(const QString &path) const;
    void offerToTrash(const QStringList &images);

    LevelDocument &m_document;
    ImageFiles m_images;
    LayerId m_ownLayer; ///< The one whose image is the document's own file, while that is a bare image.
    Level m_savedStack;
    std::weak_ptr<LegendDocument> m_savedLegend;
    bool m_namesLegend; ///< Whether the level file on disk does.
    std::optional<PlannedSave> m_planned;
    ImageReloader m_reloader;
    bool m_hasEdits = false;
};

} // namespace tw
