#pragma once

#include "core/script/script_program.h"

namespace tw {

/// Tile Builder's config.txt.
struct RunConfig {
    QString dataFolder; ///< Resolved from the file's folder; empty if the file names none.
    int dataFolderLine = 0;
    std::vector<ScriptRequest> scripts;
    Diagnostics warnings;
};

RunConfig parseRunConfig(const QString &text, const QString &file);

/// What was asked for on the command line.
struct RunRequest {
    QStringList scripts;
    QString dataFolder;
    QString configFile;        ///< Empty: the first config.txt in `configFolders`.
    QStringList configFolders; ///< Not empty.
};

/// Takes what the request leaves open from the config file.
ScriptProgram loadRun(const RunRequest &request);

} // namespace tw
