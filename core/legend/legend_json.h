#pragma once

#include "core/legend/legend.h"

namespace tw {

constexpr int legendVersion = 1;

Result<Legend> parseLegendJson(const QString &text, const QString &file);
QByteArray legendJsonText(const Legend &legend);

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
