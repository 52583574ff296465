#pragma once

#include <QString>

namespace tw {

/// Whether the file is a PNG that Tilewright exported, such as a picture or a tileset: never a level, and safe to
/// replace. It reads only the headers of the chunks before the pixels. PngOptions::marked writes the mark.
bool hasExportMark(const QString &path);

} // namespace tw
