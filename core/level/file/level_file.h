#pragma once

#include "core/level/level.h"

namespace tw {

constexpr int levelFileVersion = 1;
constexpr int mostLayers = 256;
constexpr int mostPlacedObjects = 1'000'000;
inline constexpr QStringView levelFileEnding = u".level.json";

bool isLevelFile(const QString &path);

/// The stack that a level file describes. Its cell layers have no images yet; see loadLevel().
Result<Level> readLevelFile(const QString &path);
Result<Level> parseLevelFile(QByteArray bytes, const QString &path);

/// With paths relative to `path`, one layer or object a line. Every cell layer has an `imagePath`.
QByteArray levelFileText(const Level &level, const QString &path);

/// Whether there is more to a level than a bare image can say.
bool needsLevelFile(const Level &level);

/// The files that a level names itself, resolved, each once.
struct LevelFileNames {
    QStringList images; ///< Of its cell layers, the main one first.
    QStringList legends;
    QStringList pictures; ///< Of picture layers, and objects' own art.
    QStringList rules;
    QString legend; ///< The level's own, which is among `legends`; empty if it names none.

    [[nodiscard]] QStringList all() const { return images + legends + pictures + rules; }
};

LevelFileNames filesNamedBy(const Level &level);
/// The same from a file, without keeping its objects or reading any image. It lists what it can of a level file
/// that is valid JSON but has other faults, so that its images are still not taken for levels.
Result<LevelFileNames> readLevelFileNames(const QString &path);

} // namespace tw
