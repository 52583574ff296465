#pragma once

#include "core/project/edits/project_edit.h"

namespace tw {

/// What to look for in a project's levels, and what to put in its place.
struct Replacement {
    enum class Subject {
        Entry, ///< Cells, by their entry's name or key.
        Type,  ///< Placed objects.
        Value, ///< Fields of placed objects, and properties of layers and levels.
    };

    Subject subject = Subject::Entry;
    QString find;
    QString with;
    QString field; ///< The only one to look in; empty for all.
};

/// A level that has what is looked for, or that cannot be read.
struct LevelMatches {
    ProjectItem level;
    qint64 count = 0;
    std::optional<Diagnostic> obstacle; ///< Why nothing can be replaced there.
};

std::vector<LevelMatches> findInLevels(const ProjectItems &items, const Replacement &replacement, Progress &progress);

/// Reads files and writes none. It fails if any of the levels does.
Result<ProjectEdit> planReplacement(const Project &project, const ProjectItems &levels, const Replacement &replacement,
                                    Progress &progress);

} // namespace tw
