#include "core/base/files/file_watcher.h"

#include "core/base/files/paths.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

constexpr int shortestPauseMs = 100;
// Looking takes at most about a twentieth of the time, however many sprites are watched.
constexpr int pausePerMsOfWork = 20;
constexpr int pausesBetweenUnaskedLooks = 30;
// Systems ration their watches. Files past this many are seen by the unasked looks.
constexpr qsizetype mostSubscriptions = 2000;

} // namespace

FileWatcher::FileWatcher(QObject *parent) : QObject(parent), m_pauseMs(shortestPauseMs)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &FileWatcher::look);
    connect(&m_notifier, &QFileSystemWatcher::fileChanged, this, &FileWatcher::lookSoon);
    connect(&m_notifier, &QFileSystemWatcher::directoryChanged, this, &FileWatcher::lookSoon);
}

void FileWatcher::setPaths(const QStringList &paths)
{
    QHash<QString, Watched> next;
    for (const QString &path : paths) {
        if (const auto known = m_watched.constFind(path); known != m_watched.constEnd()) {
            next.insert(path, *known);
        } else if (!path.isEmpty() && !next.contains(path)) {
            const FileStamp stamp = FileStamp::of(path);
            next.insert(path, {stamp, stamp});
        }
    }
    const bool differs = next != m_watched;
    m_watched = std::move(next);
    if (differs) {
        subscribe();
        lookSoon();
    }
}

void FileWatcher::recheckSince(const QString &path, qint64 msecsSinceEpoch)
{
    const auto watched = m_watched.find(path);
    if (watched == m_watched.end())
        return;
    const qint64 written = watched->reported.statusChanged;
    if (written >= msecsSinceEpoch && written <= QDateTime::currentMSecsSinceEpoch())
        watched->reported = {.size = -1}; // Unlike any stamp, that of a deleted file too.
    lookSoon();
}

void FileWatcher::lookSoon()
{
    if (!m_timer.isActive() || m_timer.remainingTime() > m_pauseMs)
        m_timer.start(m_pauseMs);
}

void FileWatcher::look()
{
    QElapsedTimer spent;
    spent.start();
    QStringList moving;
    QStringList settled;
    for (auto watched = m_watched.begin(); watched != m_watched.end(); ++watched) {
        const FileStamp now = FileStamp::of(watched.key());
        if (std::exchange(watched->seen, now) != now)
            moving << watched.key();
        else if (std::exchange(watched->reported, now) != now)
            settled << watched.key();
    }
    // A subscription stays with the old file when another is renamed over it.
    if (!moving.isEmpty())
        m_notifier.removePaths(moving);
    subscribe();
    m_pauseMs = std::max(shortestPauseMs, static_cast<int>(spent.elapsed()) * pausePerMsOfWork);
    if (!m_watched.isEmpty())
        m_timer.start(moving.isEmpty() ? m_pauseMs * pausesBetweenUnaskedLooks : m_pauseMs);
    if (!settled.isEmpty()) {
        settled.sort();
        emit changed(settled);
    }
}

void FileWatcher::subscribe()
{
    QSet<QString> wanted;
    for (auto watched = m_watched.cbegin(); watched != m_watched.cend(); ++watched) {
        if (!watched->seen.exists)
            wanted << nearestExistingFolder(watched.key());
        else if (wanted.size() < mostSubscriptions)
            wanted << watched.key() << QFileInfo(watched.key()).path();
    }
    QStringList stale = m_notifier.files() + m_notifier.directories();
    stale.removeIf([&](const QString &path) { return wanted.remove(path); });
    if (!stale.isEmpty())
        m_notifier.removePaths(stale);
    if (!wanted.isEmpty())
        m_notifier.addPaths(wanted.values());
}

} // namespace tw
