#pragma once

#include "core/art/view/resolved_level.h"
#include "core/project/overview/project_items.h"
#include "core/tile/asset_library.h"

#include <QImage>

namespace tw {

class ProjectObjects;

/// What a list or a map of the project shows of one file.
struct ItemSummary {
    QImage thumbnail; ///< Null if there is nothing to draw.
    Outcome outcome;
    Diagnostics acrossLevels; ///< Those of the outcome that are about references into other levels.
    std::optional<Grid> grid; ///< Of a level that could be read.
    /// To draw it larger. Null also for a level that is too large to keep in memory for that.
    std::shared_ptr<const ResolvedLevel> level;
};

/// Reads a project's files, and each legend and its art only once. For one thread at a time. Make a new one when a
/// file changes.
class Surveyor {
public:
    /// `items` are those that references may lead to.
    explicit Surveyor(const ProjectItems &items, ArtCaches caches = {});

    /// A legend's own warnings are left to its summary.
    Result<LoadedLevel> load(const ProjectItem &level, Outcome &outcome);
    /// `open` stands in for a level's files.
    ItemSummary summarize(const ProjectItem &item, const std::optional<LoadedLevel> &open, Progress &progress);

private:
    LegendArtPtr artOf(const Legend &legend, Progress &progress);
    void summarizeLevel(const LoadedLevel &level, ItemSummary &summary, Progress &progress);
    void summarizeBoard(const QString &path, ItemSummary &summary, Progress &progress);
    void summarizeLegend(const QString &path, ItemSummary &summary, Progress &progress);

    ArtCaches m_caches;
    AssetLibraries m_libraries;
    std::shared_ptr<const ProjectObjects> m_objects;
    std::map<QString, Result<std::shared_ptr<const Matcher>>> m_legends;
    std::map<QString, std::pair<Legend, LegendArtPtr>> m_art;
};

/// A part of a level's picture at some scale: its art, or its colours where so many cells would take long.
QImage overviewOfLevel(const ResolvedLevel &level, double scale, const QRect &area);

} // namespace tw
