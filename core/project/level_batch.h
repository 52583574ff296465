#pragma once

#include "core/base/batch.h"
#include "core/base/file_io.h"
#include "core/formats/export_options.h"
#include "core/level/loaded_level.h"

namespace tw {

/// Another format than JSON.
struct LevelOutput {
    QString extension; ///< Without the dot.
    /// Writes one level to `target`, which is empty for standard output. May run on several threads at once.
    std::function<Outcome(const LoadedLevel &level, const QString &target)> write;
};

/// One image or a folder of them to convert, from the command line or from a menu.
struct LevelRequest {
    QString image;
    QString folder;     ///< Wins over `image`.
    QString legendPath; ///< Empty to look for one.
    QString target;     ///< A file, a folder, or empty for standard output.
    LegendOverrides overrides;
    std::optional<LevelOrder> order;
    bool pretty = false;
    bool strict = false;
    int jobs = 0;
    std::optional<LevelOutput> output;
    /// Writes JSON to a target. It must be set to accept an empty one.
    std::function<Status(const QString &target, const ContentWriter &)> deliver;
};

Batch planLevels(const LevelRequest &request);

/// Reads an image and its legend, which is looked for if `legendPath` is empty. Everything met goes to `outcome`,
/// unknown colours and broken counts included; there is no level after an error.
std::optional<LoadedLevel> loadLevel(const QString &image, const QString &legendPath, const LegendOverrides &overrides,
                                     Outcome &outcome);

/// The files of a folder that have an image extension, in byte order, without exported tilesets.
QStringList listLevelImages(const QString &folder);

} // namespace tw
