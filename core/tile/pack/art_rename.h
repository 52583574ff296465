#pragma once

#include "core/base/files/file_set.h"
#include "core/tile/asset_library.h"

namespace tw {

/// A picture, or a folder of pictures, among a User Data Folder's art.
struct ArtPlace {
    AssetKind kind = AssetKind::Element;
    QStringList parts; ///< Of its identifier.
    bool isFolder = false;
    QString path;
};

/// All that giving art another name changes. Making one changes nothing yet.
struct ArtRename {
    ArtPlace from;
    ArtPlace to;
    std::vector<FileContent> tiles;    ///< Those that name the art, as they will be.
    std::vector<FileContent> oldTiles; ///< The same as they are.
    std::vector<FileContent> added;    ///< The meta.txt for a picture that starts a new group.
};

/// Both are paths in the User Data Folder, such as `Elements/Pack/Group/Name.png`. It refuses a change after which a
/// tile would draw differently.
Result<ArtRename> planArtRename(const QString &dataFolder, const QString &from, const QString &to);
/// Moves the art and rewrites the tiles, or leaves all as it was.
Status applyArtRename(const ArtRename &rename);

} // namespace tw
