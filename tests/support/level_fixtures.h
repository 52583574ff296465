#pragma once

#include "core/level/loaded_level.h"
#include "tests/support/scratch.h"

namespace tw::test {

/// Aborts the test program on a mistake in `json`.
Legend legendOf(const QString &json);

/// The colours of the letters that tests draw with: `.` white, `#` black, r, g, b, y, and a space for transparent.
QRgb colorOfLetter(QChar letter);
CellImage levelOf(const QStringList &rows);
/// The reverse, with `?` for any other colour.
QStringList lettersOf(const CellImage &level);

LoadedLevel loadedLevel(const CellImage &level, const Legend &legend);
QByteArray levelJson(const LoadedLevel &level, bool pretty = false);

/// Saves in the format of the name's extension, and returns the full path.
QString writeLevel(const Scratch &folder, const QString &name, const CellImage &level);
/// Fails the test if the file cannot be read.
CellImage levelIn(const Scratch &folder, const QString &name);

} // namespace tw::test
