#pragma once

#include "tests/support/tile_pack.h"

namespace tw::test {

/// Random opaque pixels with a few empty ones, so that any shift or wrong order shows.
QImage noisePicture(QSize size, quint64 seed);
/// Rows for levelOf(), of letters picked at random.
QStringList randomRows(QSize size, const QString &letters, quint64 seed);

/// Null if the file cannot be read.
QImage pictureIn(const Scratch &folder, const QString &name);

/// The largest difference in any premultiplied channel; 256 if the sizes differ or there is no picture.
int largestDifference(const QImage &left, const QImage &right);

} // namespace tw::test
