#pragma once

#include "core/project/project_file.h"

namespace tw {

/// A file that a project is made of.
struct ProjectItem {
    enum class Kind { Level, Board, Tile, Legend };

    Kind kind = Kind::Level;
    QString name;
    QString path;   ///< Canonical.
    QString legend; ///< A level's; empty if it has none.

    bool operator==(const ProjectItem &) const = default;
};

using ProjectItems = std::vector<ProjectItem>;

struct ProjectListing {
    ProjectItems items; ///< By kind, and then in the project's order.
    Outcome outcome;    ///< Its dependencies are what to watch for the list to change.
};

/// Decodes no image.
ProjectListing listProjectItems(const Project &project);

} // namespace tw
