#pragma once

#include "core/script/script.h"

#include <map>

namespace tw {

/// A script to run, and the place that asked for it, if there is one.
struct ScriptRequest {
    QString name;
    QString file;
    int line = 0;
};

/// Scripts with all that they call, checked as a whole. It can run only if the diagnostics hold no error.
struct ScriptProgram {
    QString dataFolder;
    QStringList entries;               ///< Keys of `scripts`, in running order.
    std::map<QString, Script> scripts; ///< By file name, which is also what each execute_script holds.
    Diagnostics diagnostics;
};

/// Text to use in place of a script's file, such as an editor's unsaved text; by canonical path.
using ScriptTexts = QHash<QString, QString>;

ScriptProgram loadScripts(const QString &dataFolder, const std::vector<ScriptRequest> &requests,
                          const ScriptTexts &texts = {});
/// For a script anywhere, or one that has no file yet and whose text is in `texts`.
ScriptProgram loadScriptFile(const QString &dataFolder, const QString &path, const ScriptTexts &texts = {});

/// The folder above a script's Scripts folder, else the nearest User Data Folder; empty if there is none.
QString dataFolderOfScript(const QString &path);

/// Everything that would stop the script before it runs. An empty `dataFolder` is found from the path.
Diagnostics checkScriptFile(const QString &path, const QString &dataFolder = {});

/// The scripts of a User Data Folder, by file name.
QStringList scriptNames(const QString &dataFolder);

} // namespace tw
