#pragma once

#include "core/base/result.h"

namespace tw::limits {

constexpr qint64 imageSide = 65'536;
constexpr qint64 imagePixels = 268'435'456;
constexpr qint64 textBytes = qint64{16} << 20;
constexpr qint64 mapBytes = qint64{256} << 20; ///< A level file, or a map from another editor.
constexpr int nesting = 64;
constexpr int boardSquares = 100'000;
constexpr int coordinate = 1'000'000;

/// Refuses a picture past the limits. Call it before taking the memory.
Status checkImageSize(qint64 width, qint64 height, const QString &file, int line = 0);

Diagnostic nestingError(const QString &file, int line);

} // namespace tw::limits
