#include "ui/document/disk_monitor.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"

#include <QApplication>
#include <QFileInfo>

namespace tw {
namespace {

// A file may be missing or unreadable for this many looks, about a second, before anyone is told.
constexpr int patienceInLooks = 6;
constexpr qsizetype mostRenameCandidates = 200;

QString findRenamed(const QString &path, const QByteArray &digest)
{
    const QFileInfo lost(path);
    for (const QString &file : listFiles(lost.path(), Depth::Flat, lost.suffix()).mid(0, mostRenameCandidates)) {
        if (digestOf(readFile(file).value_or(QByteArray())) == digest)
            return file;
    }
    return {};
}

Status takeContent(Document &document, const QByteArray &bytes)
{
    TW_TRY(document.reload(bytes));
    document.markSaved(document.path(), digestOf(bytes));
    document.notices().close("disk");
    document.workspace().announce(Tr::tr("Reloaded %1").arg(document.title()));
    return {};
}

void showUnreadable(Document &document, const Diagnostic &cause)
{
    document.notices().show({"disk", Notice::Tone::Warning,
                             Tr::tr("The file changed on disk but was not reloaded. %1").arg(describe(cause))});
}

} // namespace

DiskMonitor::DiskMonitor(Workspace &workspace) : m_workspace(workspace)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &DiskMonitor::catchUp);
    connect(&workspace, &Workspace::documentAdded, this, &DiskMonitor::follow);
    connect(&workspace, &Workspace::recheckRequested, this,
            [this](Document *document) { m_followed[document].due = true; });
    connect(&m_watcher, &FileWatcher::changed, this, [this](const QStringList &paths) {
        m_changed.unite({paths.begin(), paths.end()});
        catchUp();
    });
}

void DiskMonitor::follow(Document *document)
{
    m_followed[document] = {};
    connect(document, &Document::changed, this, &DiskMonitor::schedule);
    connect(document, &Document::stateChanged, this, &DiskMonitor::schedule);
    connect(document, &QObject::destroyed, this, [this, document] {
        m_followed.erase(document);
        schedule();
    });
    QTimer::singleShot(0, this, &DiskMonitor::catchUp);
}

void DiskMonitor::schedule()
{
    if (!m_pause.isActive())
        m_pause.start();
}

void DiskMonitor::catchUp()
{
    // A reload must not pull the document from under a gesture, a dialog or a save.
    if (QApplication::mouseButtons() != Qt::NoButton || QApplication::activeModalWidget() != nullptr ||
        m_workspace.jobs().isWaiting()) {
        schedule();
        return;
    }
    passOnChanges();
    QStringList paths;
    std::vector<std::pair<QString, qint64>> newcomers;
    for (const std::shared_ptr<Document> &document : m_workspace.documents()) {
        Followed &followed = m_followed[document.get()];
        if (const std::optional<Reading> reading = std::exchange(followed.reading, std::nullopt)) {
            // A save since the look has made it stale.
            if (followed.digestWhenRead == document->diskDigest())
                react(*document, *reading);
            else
                followed.due = true;
        }
        if (followed.due && !followed.beingRead && !document->isUntitled())
            startReading(*document);
        const QSet<QString> known(followed.dependencies.cbegin(), followed.dependencies.cend());
        followed.dependencies = document->dependencies();
        for (const QString &path : std::as_const(followed.dependencies))
            if (!known.contains(path))
                newcomers.emplace_back(path, followed.listedAt);
        followed.listedAt = QDateTime::currentMSecsSinceEpoch();
        paths << document->path() << followed.dependencies;
    }
    m_watcher.setPaths(paths);
    // A file may have changed between being read and being watched.
    for (const auto &[path, since] : newcomers)
        m_watcher.recheckSince(path, since);
}

void DiskMonitor::passOnChanges()
{
    const QSet<QString> changed = std::exchange(m_changed, {});
    if (changed.isEmpty())
        return;
    emit m_workspace.filesChanged(changed.values());
    for (const std::shared_ptr<Document> &document : m_workspace.documents()) {
        Followed &followed = m_followed[document.get()];
        followed.due = followed.due || changed.contains(document->path());
        QStringList own = followed.dependencies;
        own.removeIf([&](const QString &path) { return !changed.contains(path); });
        if (!own.isEmpty())
            document->dependenciesChanged(own);
    }
}

DiskMonitor::Reading DiskMonitor::look(const QString &path, const QByteArray &knownDigest, const DocumentKind &kind)
{
    Reading reading{readDocumentFile(path, kind)};
    reading.missing = !reading.bytes && !QFileInfo::exists(path);
    if (reading.bytes)
        reading.digest = digestOf(*reading.bytes);
    else if (reading.missing && !knownDigest.isEmpty())
        reading.renamedTo = findRenamed(path, knownDigest);
    return reading;
}

void DiskMonitor::startReading(Document &document)
{
    Followed &followed = m_followed[&document];
    followed.due = false;
    followed.beingRead = true;
    followed.digestWhenRead = document.diskDigest();
    const auto work = [path = document.path(), digest = document.diskDigest(),
                       kind = m_workspace.kind(document.kind())](Progress &) { return look(path, digest, *kind); };
    m_workspace.jobs().start(
        this, {}, work,
        [this, open = QPointer(&document)](Reading reading) {
            if (!open)
                return;
            m_followed[open].beingRead = false;
            m_followed[open].reading = std::move(reading);
            schedule();
        },
        [this, open = QPointer(&document)] {
            if (open)
                m_followed[open].beingRead = false;
        });
}

bool DiskMonitor::waitsLonger(Document &document)
{
    Followed &followed = m_followed[&document];
    followed.due = ++followed.failedLooks < patienceInLooks;
    if (!followed.due)
        followed.failedLooks = 0;
    return followed.due;
}

void DiskMonitor::react(Document &document, const Reading &reading)
{
    if (reading.missing) {
        reactToLoss(document, reading);
        return;
    }
    Followed &followed = m_followed[&document];
    if (reading.bytes && reading.digest == document.diskDigest()) {
        document.notices().close("disk");
    } else if (reading.bytes && (document.hasEdits() || (document.isModified() && !followed.lostWhileClean))) {
        askWhichToKeep(document, reading.digest);
    } else if (const Status taken =
                   reading.bytes.and_then([&](const QByteArray &bytes) { return takeContent(document, bytes); });
               !taken) {
        if (!waitsLonger(document))
            showUnreadable(document, taken.error());
        return;
    }
    followed.failedLooks = 0;
    followed.lostWhileClean = false;
}

void DiskMonitor::reactToLoss(Document &document, const Reading &reading)
{
    if (document.diskDigest().isEmpty() || waitsLonger(document))
        return;
    const bool wasClean = !document.isModified();
    m_followed[&document].lostWhileClean = wasClean;
    Notice notice{"disk", Notice::Tone::Warning,
                  Tr::tr("%1 was deleted or moved. Saving writes it again.").arg(document.title())};
    if (!reading.renamedTo.isEmpty() && !m_workspace.find(reading.renamedTo)) {
        const auto adoptName = [&document, path = reading.renamedTo, digest = document.diskDigest(), wasClean] {
            if (document.workspace().find(path))
                return;
            if (wasClean && !document.hasEdits())
                document.markSaved(path, digest);
            else
                document.markDiffering(path, digest);
        };
        notice.offers.push_back({Tr::tr("Continue as %1").arg(QFileInfo(reading.renamedTo).fileName()), adoptName});
    }
    document.markDiffering(document.path(), {});
    document.notices().show(notice);
}

void DiskMonitor::askWhichToKeep(Document &document, const QByteArray &digest)
{
    const auto reload = [&document, kind = m_workspace.kind(document.kind())] {
        const Status taken = readDocumentFile(document.path(), *kind).and_then([&](const QByteArray &bytes) {
            return takeContent(document, bytes);
        });
        if (!taken)
            showUnreadable(document, taken.error());
    };
    const auto keepMine = [&document, digest] { document.markDiffering(document.path(), digest); };
    document.notices().show({"disk",
                             Notice::Tone::Warning,
                             Tr::tr("%1 was changed by another program.").arg(document.title()),
                             {{Tr::tr("Reload"), reload}, {Tr::tr("Keep mine"), keepMine}}});
}

} // namespace tw
