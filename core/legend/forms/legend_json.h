#pragma once

#include "core/legend/legend.h"

namespace tw {

/// The newest version that is read.
constexpr int legendVersion = 2;

Result<Legend> parseLegendJson(const QString &text, const QString &file, Diagnostics *warnings = nullptr);
/// Version 2 only if the legend was that, or uses something of it.
QByteArray legendJsonText(const Legend &legend);

/// The fields that differ from their defaults, as a file holds them.
Json entryFields(const LegendEntry &entry);
Json settingsFields(const LegendSettings &settings);

} // namespace tw
