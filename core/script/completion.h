#pragma once

#include "core/tile/asset_library.h"

#include <array>

namespace tw {

/// What the scripts of a User Data Folder can name.
struct ScriptVocabulary {
    std::array<std::vector<Identifier>, 3> assets; ///< By AssetKind.
    QStringList scripts;
    QStringList tileFolders; ///< Below Tiles, with backslashes.

    static ScriptVocabulary of(const AssetLibrary &library);
};

struct Completion {
    QString typed; ///< The end of the line that a choice replaces.
    QStringList choices;
};

/// What can follow `line`, which is cut off at the cursor.
Completion completeScriptLine(const QString &line, const ScriptVocabulary &vocabulary);

} // namespace tw
