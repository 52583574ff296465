#pragma once

#include "core/base/files/file_io.h"
#include "core/project/build/build_cache.h"

namespace tw {

struct UpdatedFile {
    BuiltFile file;
    bool hasChanged = false;
};

/// As writeFile(), but a file that has this content already is not touched, so that engines do not import it again.
Result<UpdatedFile> updateFile(const QString &path, const ContentWriter &content);
/// Whether the file exists and has this content.
Result<bool> fileHolds(const QString &path, const ContentWriter &content);

/// Removes the file if it is still as it was written, and says whether it did.
bool removeIfUnchanged(const BuiltFile &file);

} // namespace tw
