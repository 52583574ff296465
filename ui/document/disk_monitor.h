#pragma once

#include "core/base/files/file_watcher.h"
#include "ui/document/workspace.h"

#include <QDateTime>
#include <QSet>

namespace tw {

/// Follows the open documents' files and what they depend on. A clean document reloads, a modified one asks.
class DiskMonitor : public QObject {
public:
    explicit DiskMonitor(Workspace &workspace);

private:
    /// A look at a document's file, taken off the UI thread.
    struct Reading {
        Result<QByteArray> bytes;
        QByteArray digest;
        bool missing = false;
        QString renamedTo; ///< A file beside a missing one, with its content.
    };

    struct Followed {
        QStringList dependencies;
        qint64 listedAt = QDateTime::currentMSecsSinceEpoch();
        bool due = true;
        bool beingRead = false;
        int failedLooks = 0;
        bool lostWhileClean = false;
        std::optional<Reading> reading;
        QByteArray digestWhenRead;
    };

    static Reading look(const QString &path, const QByteArray &knownDigest, const DocumentKind &kind);

    void follow(Document *document);
    void schedule();
    void catchUp();
    void passOnChanges();
    void startReading(Document &document);
    void react(Document &document, const Reading &reading);
    void reactToLoss(Document &document, const Reading &reading);
    void askWhichToKeep(Document &document, const QByteArray &digest);
    /// True while it is too early to tell trouble from a save in progress.
    bool waitsLonger(Document &document);

    Workspace &m_workspace;
    FileWatcher m_watcher;
    std::map<Document *, Followed> m_followed;
    QSet<QString> m_changed;
    QTimer m_pause;
};

} // namespace tw
