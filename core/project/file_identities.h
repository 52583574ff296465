#pragma once

#include <QHash>
#include <QString>

namespace tw {

/// Tells thousands of files apart by resolving each folder once. For one thread.
class FileIdentities {
public:
    /// Only for comparing: where disks ignore letter case, it has lost its own.
    QString of(const QString &path);
    /// What canonicalPath() gives for a file from a folder's listing.
    QString canonical(const QString &path);

private:
    QHash<QString, QString> m_folders;
    QHash<QString, QString> m_files;
};

} // namespace tw
