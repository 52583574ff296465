#include "ui/project/document/project_index.h"

#include "ui/document/workspace.h"

#include <tuple>

namespace tw {

ProjectIndex::ProjectIndex(Workspace &workspace, Project project)
    : m_project(std::move(project)),
      m_summaries(workspace),
      m_pictures(workspace.jobs(), m_summaries),
      m_listingJob(workspace.jobs())
{
    connect(&m_watcher, &FileWatcher::changed, this, &ProjectIndex::filesChanged);
    connect(&m_summaries, &ItemSummaries::changed, this, &ProjectIndex::dropLayout);
    connect(&m_summaries, &ItemSummaries::caughtUp, this, &ProjectIndex::watch);
    connect(&m_pictures, &LevelPictures::sharpened, this, &ProjectIndex::worldChanged);
    relist();
}

void ProjectIndex::setProject(const Project &project)
{
    const auto whatLists = [](const Project &of) {
        return std::tie(of.legend, of.levels, of.boards, of.tiles, of.targets);
    };
    const bool listsOthers = whatLists(project) != whatLists(m_project);
    m_project = project;
    if (listsOthers)
        relist();
    dropLayout();
}

void ProjectIndex::filesChanged(const QStringList &paths)
{
    m_summaries.filesChanged(paths);
    relist();
}

const ProjectItem *ProjectIndex::item(const QString &path) const
{
    const int index = m_byPath.value(path, -1);
    return index < 0 ? nullptr : &m_listing.items[index];
}

const WorldLayout &ProjectIndex::layout()
{
    if (m_layout)
        return *m_layout;
    constexpr QSize guessedSize(24, 16);
    std::vector<WorldLayout::Spot> spots;
    std::optional<Grid> grid;
    bool isOfPlaced = false;
    for (const ProjectItem &level : items()) {
        if (level.kind != ProjectItem::Kind::Level)
            continue;
        const ItemSummary *summary = m_summaries.of(level.path);
        const std::optional<Grid> own = summary != nullptr ? summary->grid : std::nullopt;
        spots.push_back({level.name, level.path, QRect({}, own ? own->size : guessedSize)});
        if (own && !isOfPlaced) {
            isOfPlaced = m_project.positionOf(level.name) != nullptr;
            grid = isOfPlaced || !grid ? own : grid;
        }
    }
    return m_layout.emplace(m_project, std::move(spots), grid.value_or(Grid()));
}

void ProjectIndex::relist()
{
    m_listingJob.start(
        {}, [project = m_project](Progress &) { return listProjectItems(project); },
        [this](ProjectListing listing) { takeListing(std::move(listing)); });
}

void ProjectIndex::takeListing(ProjectListing listing)
{
    const bool isNew =
        !std::exchange(m_isListed, true) || listing.items != items() || listing.outcome.diagnostics != diagnostics();
    m_listing = std::move(listing);
    watch();
    if (!isNew)
        return;
    m_byPath.clear();
    for (int index = 0; index < std::ssize(items()); ++index)
        m_byPath.insert(items()[index].path, index);
    m_summaries.setItems(items());
    m_layout.reset();
    emit itemsChanged();
    emit worldChanged();
}

void ProjectIndex::watch()
{
    QStringList paths = m_listing.outcome.dependencies + m_summaries.dependencies();
    for (const ProjectItem &each : items())
        paths << each.path;
    m_watcher.setPaths(paths);
}

void ProjectIndex::dropLayout()
{
    m_layout.reset();
    emit worldChanged();
}

} // namespace tw
