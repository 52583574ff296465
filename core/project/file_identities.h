#pragma once

#include <QHash>
#include <QString>

namespace tw {

/// Gives what canonicalPath() does, for thousands of files, by resolving each folder once. For one thread.
class FileIdentities {
public:
    QString of(const QString &path);

private:
    QHash<QString, QString> m_folders;
    QHash<QString, QString> m_files;
};

} // namespace tw
