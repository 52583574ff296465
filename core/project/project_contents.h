#pragma once

#include "core/project/level_listing.h"
#include "core/project/project_file.h"
#include "core/tile/tile_export.h"

#include <QSet>

namespace tw {

/// What a project's patterns name today.
struct ProjectContents {
    std::vector<ListedLevel> levels;
    QStringList boards;
    std::vector<TileInput> tiles;
    QStringList legends; ///< The project's own, and those of its levels and boards.
    Outcome outcome;     ///< Its dependencies are all that may change the lists, apart from the project file.

    /// Null if there is none.
    [[nodiscard]] const ListedLevel *levelNamed(const QString &name) const;
};

/// Decodes no image.
ProjectContents listProject(const Project &project);

/// Reports levels that share a name, and returns those names.
QSet<QString> reportNamesakes(const std::vector<ListedLevel> &levels, Diagnostics &errors);

} // namespace tw
