#pragma once

#include "ui/document/document_kind.h"

namespace tw {

/// A tab for a whole User Data Folder: its tiles and its art. It has nothing to save.
DocumentKind packKind();

/// Brings up that tab for a User Data Folder, or for a folder inside one.
void showPack(Workspace &workspace, const QString &folder);

} // namespace tw
