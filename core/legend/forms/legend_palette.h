#pragma once

#include "core/legend/legend.h"

namespace tw {

/// Reads a GIMP (`.gpl`), JASC (`.pal`) or `.hex` palette, by the ending of `file`. A colour's value is its place.
Result<Legend> parseLegendPalette(const QString &text, const QString &file, Diagnostics &warnings);

/// A GIMP palette of the legend's opaque colours.
QByteArray gimpPaletteText(const Legend &legend, const QString &target, Diagnostics &warnings);

/// `rrggbb` or `rrggbbaa`, perhaps after `#` or `0x`, or the short form `#rgb`.
std::optional<QRgb> colorOfHexText(QStringView text);

} // namespace tw
