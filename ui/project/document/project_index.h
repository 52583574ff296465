#pragma once

#include "core/base/files/file_watcher.h"
#include "core/project/overview/world_layout.h"
#include "ui/project/document/item_summaries.h"
#include "ui/project/document/level_pictures.h"

namespace tw {

/// What is known of a project's files. It is gathered in the background, and follows the disk and the open levels.
class ProjectIndex : public QObject {
    Q_OBJECT

public:
    ProjectIndex(Workspace &workspace, Project project);

    void setProject(const Project &project);
    /// To catch up at once with files that were just written.
    void filesChanged(const QStringList &paths);

    [[nodiscard]] bool isListed() const { return m_isListed; }
    [[nodiscard]] const ProjectItems &items() const { return m_listing.items; }
    /// Null for a file that is not listed.
    [[nodiscard]] const ProjectItem *item(const QString &path) const;
    /// From making the list, such as two levels of one name.
    [[nodiscard]] const Diagnostics &diagnostics() const { return m_listing.outcome.diagnostics; }
    [[nodiscard]] ItemSummaries &summaries() { return m_summaries; }
    [[nodiscard]] LevelPictures &pictures() { return m_pictures; }
    /// A level's size is a guess until it has a summary.
    [[nodiscard]] const WorldLayout &layout();

signals:
    void itemsChanged();
    /// The layout, or how something in it looks.
    void worldChanged();

private:
    void relist();
    void takeListing(ProjectListing listing);
    void watch();
    void dropLayout();

    Project m_project;
    ProjectListing m_listing;
    bool m_isListed = false;
    QHash<QString, int> m_byPath;
    std::optional<WorldLayout> m_layout;
    ItemSummaries m_summaries;
    LevelPictures m_pictures;
    FileWatcher m_watcher;
    LatestJob m_listingJob;
};

} // namespace tw
