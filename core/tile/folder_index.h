#pragma once

#include <QHash>
#include <QStringList>

#include <mutex>

namespace tw {

/// Finds files whatever their letter case, listing each folder only once. Safe on any thread.
class FolderIndex {
public:
    /// As resolveIgnoringCase().
    [[nodiscard]] QString resolve(const QString &folder, const QStringList &parts) const;

private:
    /// The exact name first.
    [[nodiscard]] QStringList namesLike(const QString &folder, const QString &name) const;

    mutable std::mutex m_mutex;
    mutable QHash<QString, QMultiHash<QString, QString>> m_namesByFolded;
};

} // namespace tw
