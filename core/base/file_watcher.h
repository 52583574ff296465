#pragma once

#include "core/base/file_stamp.h"

#include <QHash>
#include <QObject>
#include <QTimer>

namespace tw {

/// Reports files and folders that changed and then came to rest. They need not exist.
///
/// It compares stamps on a timer, since system notifications lose a file that is saved by renaming another over it,
/// cannot watch one that is missing, and are silent on network drives.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject *parent = nullptr);

    /// Paths that were already watched keep their pending changes.
    void setPaths(const QStringList &paths);
    /// Also reports `path` if it was written at or after this time, to catch a change made while it was being read.
    void recheckSince(const QString &path, qint64 msecsSinceEpoch);

signals:
    void changed(const QStringList &paths);

private:
    struct Watched {
        FileStamp reported;
        FileStamp seen;
    };

    void poll();

    QHash<QString, Watched> m_watched;
    QTimer m_timer;
};

} // namespace tw
