#pragma once

#include "core/art/level_art.h"
#include "ui/document/latest_job.h"

#include <QObject>

namespace tw {

class Workspace;

/// Keeps the pictures, looks and rules of an open level loaded, in the background.
class LayerArtLoader : public QObject {
    Q_OBJECT

public:
    explicit LayerArtLoader(Workspace &workspace);

    /// Cheap unless the change concerns such art.
    void setLevel(const LoadedLevel &level);
    /// Call when some of dependencies() changed on disk.
    void reload();
    /// Draws these rules in place of those in their file. Null goes back to the file.
    void setEditedRules(const QString &path, std::shared_ptr<const RuleSet> rules);

    /// Never null. While new art loads, it is the old.
    [[nodiscard]] const LayerArtPtr &art() const { return m_art; }
    [[nodiscard]] const QStringList &dependencies() const { return m_art->outcome.dependencies; }
    [[nodiscard]] const Diagnostics &diagnostics() const { return m_art->outcome.diagnostics; }
    /// The workspace's, with the edited rules.
    [[nodiscard]] const ArtCaches &caches() const { return m_caches; }

signals:
    /// art() is another one, after background work.
    void loaded();

private:
    ArtCaches m_caches;
    std::optional<LoadedLevel> m_level;
    LayerArtPtr m_art = std::make_shared<const LayerArt>();
    LatestJob m_loading;
};

} // namespace tw
