#pragma once

#include "core/legend/legend.h"

#include <functional>

namespace tw {

constexpr int legendVersion = 1;

Result<Legend> parseLegendJson(const QString &text, const QString &file, Diagnostics *warnings = nullptr);
QByteArray legendJsonText(const Legend &legend);

/// A field's name in lower case if Tilewright knows it and `isTaken` does not find that spelling too; else as it is.
std::string standardFieldName(const std::string &name, const std::function<bool(const std::string &)> &isTaken);
/// Unknown fields are allowed, so only one that is a slip away from a field that shapes the output is worth a word.
void warnOfMisspeltField(const std::string &name, const QString &file, int line, Diagnostics &warnings);

/// Each sets one field as a file gives it, or keeps it as an unknown one. They return why the value is refused, or an
/// empty string.
QString readEntryField(LegendEntry &entry, const std::string &name, const Json &value);
QString readSettingsField(LegendSettings &settings, const std::string &name, const Json &value);

/// The fields that differ from their defaults, as a file holds them.
Json entryFields(const LegendEntry &entry);
Json settingsFields(const LegendSettings &settings);

QString badKeyCause(const QString &key);
QString badKeyRemedy();
QString repeatedKeyCause(const ColorKey &key);

} // namespace tw
