#pragma once

#include "core/base/progress.h"

#include <QStringList>

namespace tw {

struct CheckRequest {
    QStringList paths;  ///< Files, and folders to search.
    QString legend;     ///< Replaces every level's and board's own.
    QString dataFolder; ///< Empty for the nearest one above each file.
    int jobs = 0;
};

/// The problems of every project, level, legend, board, Tile File and script there, each once. Writes nothing.
Diagnostics checkPaths(const CheckRequest &request, Progress &progress);

} // namespace tw
