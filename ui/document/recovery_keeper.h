#pragma once

#include "ui/document/workspace.h"

#include <QLockFile>
#include <QTimer>

#include <map>
#include <mutex>

namespace tw {

/// Holds a folder for each running or crashed editor, with a lock file that tells which.
QString recoveryRoot();
std::unique_ptr<QLockFile> tryLockRecoveryFolder(const QString &folder);

/// Keeps a recovery copy of every tab with unsaved work, and removes it once the work is saved or discarded.
class RecoveryKeeper : public QObject {
public:
    explicit RecoveryKeeper(Workspace &workspace);
    ~RecoveryKeeper() override;

    /// Takes over the file that a document was restored from, so that there is no moment without a copy.
    void inherit(Document &document, const QString &file);
    /// Brings every copy up to date before it returns: for when the system is ending the program.
    void writeAllNow();

private:
    /// A copy's file. Background writes share it, and must not bring it back once it has been removed.
    struct Slot {
        QString file;
        std::mutex mutex;
        bool removed = false;
        int lastAsked = 0;
        int lastWritten = 0;
    };

    struct Kept {
        std::shared_ptr<Slot> slot;
        bool stale = true;
        bool writing = false;
    };

    static std::function<Status()> writerFor(const Document &document, const std::shared_ptr<Slot> &slot);

    void noteChange(const Document *document);
    void update();
    Kept &keptFor(Document &document);
    void write(Document &document);
    void remove(const Document *document);

    Workspace &m_workspace;
    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
    std::map<const Document *, Kept> m_kept;
    int m_nextNumber = 1;
    QTimer m_pause;
};

} // namespace tw
