#pragma once

#include "core/base/files/file_set.h"
#include "core/project/project_contents.h"

namespace tw {

/// The files that change when an entry, told by its key or its name, gets another colour: each level image that
/// has it, and last the legends. Nothing is written. It fails if any of them cannot follow, or has the colour.
Result<std::vector<FileContent>> recoloredFiles(const Project &project, const QString &entry, const ColorKey &color,
                                                Diagnostics &warnings, Progress &progress);

} // namespace tw
