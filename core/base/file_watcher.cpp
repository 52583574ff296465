#include "core/base/file_watcher.h"

#include <QDateTime>
#include <QElapsedTimer>

#include <algorithm>

namespace tw {
namespace {

constexpr qint64 shortestPauseMs = 150;
// Looking takes at most about a twentieth of the time, however many sprites are watched.
constexpr qint64 pausePerMsOfWork = 20;

} // namespace

FileWatcher::FileWatcher(QObject *parent) : QObject(parent)
{
    m_timer.setInterval(shortestPauseMs);
    connect(&m_timer, &QTimer::timeout, this, &FileWatcher::poll);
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
    m_watched = std::move(next);
    if (m_watched.isEmpty())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
}

void FileWatcher::recheckSince(const QString &path, qint64 msecsSinceEpoch)
{
    const auto watched = m_watched.find(path);
    if (watched == m_watched.end())
        return;
    const qint64 written = watched->reported.statusChanged;
    if (written >= msecsSinceEpoch && written <= QDateTime::currentMSecsSinceEpoch())
        watched->reported = {};
}

void FileWatcher::poll()
{
    QElapsedTimer spent;
    spent.start();
    QStringList settled;
    for (auto watched = m_watched.begin(); watched != m_watched.end(); ++watched) {
        const FileStamp now = FileStamp::of(watched.key());
        if (now == watched->seen && now != watched->reported) {
            watched->reported = now;
            settled << watched.key();
        }
        watched->seen = now;
    }
    m_timer.setInterval(static_cast<int>(std::max(shortestPauseMs, spent.elapsed() * pausePerMsOfWork)));
    if (!settled.isEmpty()) {
        settled.sort();
        emit changed(settled);
    }
}

} // namespace tw
