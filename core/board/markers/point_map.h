#pragma once

#include "core/base/progress.h"
#include "core/board/markers/marker.h"

#include <QByteArray>

namespace tw {

/// Finds the background and the markers of an image.
Result<Scan> scanPointMap(const QString &path, const ScanOptions &options, Progress &progress);
/// The same for an image file in memory; `file` is for messages.
Result<Scan> scanPointMap(const QByteArray &bytes, const QString &file, const ScanOptions &options, Progress &progress);

/// Whether an image is a few small, separate markers on a plain background, and so unlikely to be a level.
bool looksLikePointMap(const QString &path, Progress &progress);

Diagnostic tooManySquares(const QString &file);
/// Says that the background is not the colour of the corner.
Diagnostic cornerWarning(const QString &file, QRgb corner, QRgb background);

} // namespace tw
