#pragma once

#include "core/base/files/file_stamp.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace tw {

/// Reports files and folders that changed and then came to rest. They need not exist.
///
/// A notification only says when to look; stamps say what changed. It also looks every few seconds unasked, since
/// another machine's writes to a network drive send no notification.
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

        bool operator==(const Watched &) const = default;
    };

    void lookSoon();
    void look();
    void subscribe();

    QHash<QString, Watched> m_watched;
    QFileSystemWatcher m_notifier;
    QTimer m_timer;
    int m_pauseMs;
};

} // namespace tw
