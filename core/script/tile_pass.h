#pragma once

#include "core/base/progress.h"
#include "core/script/script_program.h"
#include "core/script/workbench.h"
#include "core/tile/asset_library.h"

namespace tw {

/// One tile script's run over the Workbench.
struct TilePass {
    const ScriptProgram &program;
    const Script &script;
    Workbench &workbench;
    AssetLibraryPtr library;
    quint64 seed = 0;
    const Progress &progress;
};

struct TilePassResult {
    std::optional<Tile> loaded;
    std::optional<Tile> saved; ///< As of the last save_tile.
    std::optional<Tile> built; ///< As of the last build_tile.
    Diagnostics diagnostics;
};

/// Runs the script on one Tile File, up to the first line that fails.
TilePassResult runOnTile(const TilePass &pass, const QString &path);

} // namespace tw
