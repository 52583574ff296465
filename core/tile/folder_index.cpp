#include "core/tile/folder_index.h"

#include "core/base/files/paths.h"

#include <QDir>

#include <algorithm>

namespace tw {

QStringList FolderIndex::namesLike(const QString &folder, const QString &name) const
{
    if (name == u"..")
        return {name};
    const auto folded = [](const QString &text) {
        return text.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    const std::scoped_lock lock(m_mutex);
    if (!m_namesByFolded.contains(folder)) {
        QMultiHash<QString, QString> &listing = m_namesByFolded[folder];
        for (const QString &each : QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort))
            listing.insert(folded(each), each);
    }
    QStringList names = m_namesByFolded[folder].values(folded(name));
    std::sort(names.begin(), names.end(), byteOrderLess);
    if (names.removeOne(name))
        names.prepend(name);
    return names;
}

QString FolderIndex::resolve(const QString &folder, const QStringList &parts) const
{
    if (parts.isEmpty())
        return folder;
    QString closest = joinPath(folder, parts.join('/'));
    if (QFileInfo::exists(closest) || parts.size() > 64)
        return closest;
    const QStringList names = namesLike(folder, parts.first());
    for (const QString &name : names) {
        QString path = resolve(joinPath(folder, name), parts.sliced(1));
        if (QFileInfo::exists(path))
            return path;
        if (name == names.first())
            closest = path;
    }
    return closest;
}

} // namespace tw
