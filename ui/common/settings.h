#pragma once

#include <QVariant>

namespace tw {

/// The user's settings. A missing or damaged file reads as the fallbacks.
QVariant setting(const QString &key, const QVariant &fallback = {});
/// An invalid value removes the key.
void setSetting(const QString &key, const QVariant &value);

/// What is remembered about one file, such as its export target.
QVariant fileSetting(const QString &path, const QString &key);
void setFileSetting(const QString &path, const QString &key, const QVariant &value);

QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

} // namespace tw
