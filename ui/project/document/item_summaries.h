#pragma once

#include "core/project/overview/surveyor.h"
#include "ui/document/latest_job.h"

#include <QHash>
#include <QSet>
#include <QTimer>

namespace tw {

class Document;
class Workspace;

/// Makes the thumbnails and finds the problems of a project's files, a few at a time. A level with unsaved edits counts
/// as it is shown. Tiles are many and slow to draw, so they wait until they are asked for.
class ItemSummaries : public QObject {
    Q_OBJECT

public:
    explicit ItemSummaries(Workspace &workspace);

    void setItems(const ProjectItems &items);
    void filesChanged(const QStringList &paths);

    /// Null until it is made. An outdated one stays until the next is ready.
    [[nodiscard]] const ItemSummary *of(const QString &path) const;
    /// Tells one summary of a file from the next.
    [[nodiscard]] quint64 serialOf(const QString &path) const;
    /// It is in sight, so it goes first if it is due.
    void hurry(const QString &path);
    [[nodiscard]] QStringList dependencies() const;

signals:
    void changed();
    void caughtUp();

private:
    struct Entry {
        ProjectItem item;
        std::optional<ItemSummary> summary;
        quint64 serial = 0;
        bool isDue = true;
    };

    void follow(Document *document);
    void takeEditedLevels();
    void markDue(Entry &entry);
    void startNext();

    Workspace &m_workspace;
    std::shared_ptr<Surveyor> m_surveyor; ///< Null once what it has read may be outdated.
    QHash<QString, Entry> m_entries;
    QStringList m_queue; ///< May hold what is no longer due.
    QSet<QString> m_edited;
    quint64 m_lastSerial = 0;
    QTimer m_editPause;
    LatestJob m_job;
};

/// Errors and warnings, but not notes.
int problemCount(const ItemSummary &summary);

} // namespace tw
