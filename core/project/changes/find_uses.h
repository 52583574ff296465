#pragma once

#include "core/project/project_contents.h"

namespace tw {

struct FileUses {
    QString path;
    qint64 count = 0; ///< Of cells, objects, squares or elements.
};

/// The levels, boards and tiles that use `what`: an entry's name or key, an object type, or the path of a sprite, from
/// the working folder or the project's. Files that cannot be read go to `diagnostics`.
std::vector<FileUses> findUses(const Project &project, const QString &what, Diagnostics &diagnostics,
                               Progress &progress);

} // namespace tw
