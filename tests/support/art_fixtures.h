#pragma once

#include "tests/support/scratch.h"

#include <QImage>

namespace tw::test {

QImage plainPicture(QSize size, QRgb color);
/// Random opaque pixels with a few empty ones, so that any shift or wrong order shows.
QImage noisePicture(QSize size, quint64 seed);
/// Rows for levelOf(), of letters picked at random.
QStringList randomRows(QSize size, const QString &letters, quint64 seed);

/// As a PNG. Returns the full path.
QString writePicture(const Scratch &folder, const QString &name, const QImage &picture);
/// Null if the file cannot be read.
QImage pictureIn(const Scratch &folder, const QString &name);

/// The largest difference in any premultiplied channel; 256 if the sizes differ or there is no picture.
int largestDifference(const QImage &left, const QImage &right);

} // namespace tw::test
