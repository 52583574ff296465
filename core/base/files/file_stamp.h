#pragma once

#include <QString>

namespace tw {

/// Tells whether a file was replaced, edited, made or deleted, or a folder's listing changed, without reading content.
struct FileStamp {
    bool exists = false;
    qint64 size = 0; ///< For a folder, a hash of its entries' names.
    qint64 modified = 0;
    qint64 statusChanged = 0; ///< Catches a replacement that kept the size and the time.

    static FileStamp of(const QString &path);

    bool operator==(const FileStamp &) const = default;
};

} // namespace tw
