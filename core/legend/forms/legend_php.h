#pragma once

#include "core/legend/legend.h"

namespace tw {

/// Reads img2level's config. Odd keys and fields are skipped with a warning, as img2level ignores them.
Result<Legend> parseLegendPhp(const QString &text, const QString &file, Diagnostics &warnings);

/// Writes img2level's `$config = ...;`, with a warning about `file` for each thing that it cannot say.
QByteArray legendPhpText(const Legend &legend, const QString &file, Diagnostics &warnings);

} // namespace tw
