#pragma once

#include "core/art/legend_art.h"
#include "ui/document/latest_job.h"

#include <QImage>
#include <QObject>

namespace tw {

class Workspace;

/// The caches that all the workspace's canvases and exports draw from.
ArtCaches artCachesOf(Workspace &workspace);

/// Keeps a document's legend art loaded, in the background.
class ArtLoader : public QObject {
    Q_OBJECT

public:
    explicit ArtLoader(Workspace &workspace);

    /// Cheap unless the change concerns art.
    void setLegend(const Legend &legend);
    /// Call when some of dependencies() changed on disk.
    void reload();

    /// Never null, and always with one entry for each of the legend's. While new art loads, entries whose art is the
    /// same keep it and the others have none.
    [[nodiscard]] const LegendArtPtr &art() const { return m_art; }
    [[nodiscard]] QStringList dependencies() const { return m_art->outcome.dependencies; }
    [[nodiscard]] const Diagnostics &diagnostics() const { return m_art->outcome.diagnostics; }
    /// A small picture of an entry's art; null if it has none.
    [[nodiscard]] QImage thumbnail(int entry) const;
    [[nodiscard]] QImage typeThumbnail(int type) const;

signals:
    /// art() is another one, after background work; setLegend() itself never emits it.
    void loaded();

private:
    Workspace &m_workspace;
    Legend m_legend;
    LegendArtPtr m_art = std::make_shared<LegendArt>();
    QHash<int, QImage> m_thumbnails; ///< By an entry's first piece.
    LatestJob m_loading;
};

} // namespace tw
