#pragma once

#include "core/formats/tiled/reading/tiled_document.h"

namespace tw::tiled {

/// Reads any of Tiled's XML files. Attributes stay text. With `isUtf8`, the encoding that it declares does not count.
Status parseTmx(const QByteArray &bytes, bool isUtf8, Document &document);

} // namespace tw::tiled
