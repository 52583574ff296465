#pragma once

#include "core/level/level.h"
#include "ui/document/latest_job.h"
#include "ui/level/storage/image_file.h"

#include <QSet>
#include <QTimer>

#include <vector>

namespace tw {

class LevelDocument;

/// Follows the image files of a level file's layers. An image that has no edits is reloaded as an undo step; for one
/// that has, the user decides.
class ImageReloader : public QObject {
public:
    ImageReloader(LevelDocument &document, ImageFiles &images);

    [[nodiscard]] QStringList watchedPaths() const;
    /// Compares each of them with what is known of it.
    void look();
    /// Whether the next save has to write an image again.
    [[nodiscard]] bool hasLostAny() const { return m_hasLostAny; }
    void forgetTrouble();

private:
    /// An image that is not as it was known.
    struct Finding {
        LayerId layer = 0;
        CellLayer cells;
        QByteArray knownDigest;
        QByteArray digest;
        std::optional<Diagnostic> failure;
    };
    using Findings = std::vector<Finding>;

    static Findings readChanged(Findings candidates, Progress &progress);
    void react(const Findings &findings);
    [[nodiscard]] Result<Level> levelWith(const Findings &findings) const;
    void take(const Findings &findings);
    void tellOfFailure(const Diagnostic &failure);
    void askWhichToKeep(const Findings &findings);

    LevelDocument &m_document;
    ImageFiles &m_images;
    LatestJob m_job;
    QTimer m_retry;
    int m_failedLooks = 0;
    bool m_hasLostAny = false;
};

} // namespace tw
