#pragma once

#include "core/project/edits/project_edit.h"

namespace tw {

/// What to look for in a project's levels, legends and boards, and what to put in its place.
struct Replacement {
    enum class Subject {
        Entry, ///< Cells, by their entry's name or key.
        Type,  ///< Placed objects, and the entries that paint objects.
        Value, ///< Fields of those and of squares, and properties of layers and levels.
    };

    Subject subject = Subject::Entry;
    QString find;
    QString with;
    QString field; ///< The only one to look in; empty for all.
};

/// A file that has what is looked for, or that cannot be read.
struct ItemMatches {
    ProjectItem item;
    qint64 count = 0;
    std::optional<Diagnostic> obstacle; ///< Why nothing can be replaced there.
};

std::vector<ItemMatches> findInProject(const ProjectItems &items, const Replacement &replacement, Progress &progress);

/// Reads files and writes none. It fails if any of the items does.
Result<ProjectEdit> planReplacement(const Project &project, const ProjectItems &items, const Replacement &replacement,
                                    Progress &progress);

} // namespace tw
