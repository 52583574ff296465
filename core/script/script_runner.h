#pragma once

#include "core/base/progress.h"
#include "core/image/sprite_cache.h"
#include "core/script/script_program.h"

namespace tw {

struct RunOptions {
    bool dryRun = false; ///< Writes nothing, and logs what would happen.
    quint64 seed = 0;
    int jobs = 0;
    bool keepsTiles = false;                  ///< Fills RunReport::tiles.
    std::function<void(const QString &)> log; ///< Gets whole lines, on the calling thread.
    std::shared_ptr<SpriteCache> sprites = std::make_shared<SpriteCache>();
};

struct TileOutcome {
    Tile before; ///< As the first tile script found it.
    Tile after;  ///< As it was last built, else last saved.
    bool failed = false;
};

struct RunReport {
    Diagnostics diagnostics;              ///< The program's own come first.
    std::map<QString, TileOutcome> tiles; ///< By path within the Workbench.
};

/// Does nothing if the program has errors. A cancel leaves every file either old or new.
RunReport runScripts(const ScriptProgram &program, const RunOptions &options, Progress &progress);

} // namespace tw
