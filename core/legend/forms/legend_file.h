#pragma once

#include "core/legend/legend.h"

#include <QStringList>

namespace tw {

/// Reads a legend in JSON or PHP, a palette or a table. `Legend::path` is then `path`.
Result<Legend> readLegend(const QString &path, Diagnostics &warnings);
Result<Legend> decodeLegend(QByteArrayView bytes, const QString &path, Diagnostics &warnings);
Result<Legend> parseLegend(const QString &text, const QString &path, Diagnostics &warnings);

/// A legend in the form that `target` ends in: `.php`, `.gpl`, or else JSON. Art paths are adjusted to the target.
QByteArray legendText(const Legend &legend, const QString &target, Diagnostics &warnings);

/// Refuses the name of a form that is only read.
Status checkLegendForm(const QString &target);

bool isPhpLegend(const QString &path);
/// PHP, palettes and tables belong to other programs, so edits are never saved into them.
bool isReadOnlyLegend(const QString &path);

/// Where an image's legend is looked for, in order.
QStringList legendCandidates(const QString &imagePath);
/// The first candidate that exists, or an error that says how to make one.
Result<QString> findLegend(const QString &imagePath);

} // namespace tw
