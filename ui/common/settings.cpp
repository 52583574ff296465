#include "ui/common/settings.h"

#include "core/base/files/paths.h"

#include <QCryptographicHash>
#include <QSettings>

namespace tw {
namespace {

constexpr int recentFileCount = 12;

QSettings openSettings()
{
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "Tilewright", "Tilewright");
}

// Hashed, since slashes and letter case in a key mean something to QSettings.
QString keyForFile(const QString &path, const QString &key)
{
    const QByteArray digest = QCryptographicHash::hash(canonicalPath(path).toUtf8(), QCryptographicHash::Sha1);
    return "files/" + digest.toHex() + '/' + key;
}

} // namespace

QVariant setting(const QString &key, const QVariant &fallback)
{
    return openSettings().value(key, fallback);
}

void setSetting(const QString &key, const QVariant &value)
{
    if (value.isValid())
        openSettings().setValue(key, value);
    else
        openSettings().remove(key);
}

QVariant fileSetting(const QString &path, const QString &key)
{
    return path.isEmpty() ? QVariant() : setting(keyForFile(path, key));
}

void setFileSetting(const QString &path, const QString &key, const QVariant &value)
{
    if (!path.isEmpty())
        setSetting(keyForFile(path, key), value);
}

QStringList recentFiles()
{
    return setting("recentFiles").toStringList();
}

void addRecentFile(const QString &path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    setSetting("recentFiles", files.mid(0, recentFileCount));
}

void clearRecentFiles()
{
    setSetting("recentFiles", {});
}

} // namespace tw
