#pragma once

#include "core/project/level_loader.h"

namespace tw {

/// A level as far as it is known without reading an image.
struct ListedLevel {
    QString name;
    QString path;
    QString legendPath;  ///< Empty if it has none.
    QStringList legends; ///< That one, and its layers' own.
    QStringList images;  ///< Of its cell layers, the main one first.
    QStringList files;   ///< Itself and all that it names.
};

ListedLevel listLevel(const QString &path, const LevelLoader &loader, Outcome &outcome);

/// The legends of these levels, each once.
QStringList legendsOf(const std::vector<ListedLevel> &levels);
/// The legends themselves and their art. One that cannot be read is left for its levels to report.
QStringList filesOfLegends(const QStringList &legends, const LevelLoader &loader);

struct LevelSearch {
    /// Files that are no candidates, but whose level files, boards and legends may tell what a candidate is.
    QStringList around;
    bool takesLayeredImages = false;
    /// The user named the folder as one of levels, so what is left out unexpectedly gets a note.
    bool isFolderOfLevels = false;
};

bool isLegendByName(const QString &path);

/// The one answer to which files are levels. It keeps their order, and leaves out art, the images of boards and of
/// level files, and what Tilewright exported. A level file that is only `around` takes the place of its main image.
std::vector<ListedLevel> levelsAmong(const QStringList &candidates, const LevelSearch &search,
                                     const LevelLoader &loader, Outcome &outcome);

/// Those of one folder, in byte order. A level file is where `NAME.png` would be, so that adding a layer shifts no
/// index.
std::vector<ListedLevel> levelsInFolder(const QString &folder, const LevelLoader &loader, Outcome &outcome);
/// The file name that a level is ordered by.
QString orderingName(const ListedLevel &level);

} // namespace tw
