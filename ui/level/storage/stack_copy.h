#pragma once

#include "core/level/level.h"
#include "ui/level/storage/image_file.h"

// The recovery copy of a stack holds its level file and all its images, so that it needs nothing that is on disk.
namespace tw {

Encoder stackCopyEncoder(const Level &level, const ImageFiles &images, const QString &levelPath);
bool isStackCopy(const QByteArray &bytes);
Result<Level> decodeStackCopy(const QByteArray &bytes, ImageFiles &images, Progress &progress);

} // namespace tw
