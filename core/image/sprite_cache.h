#pragma once

#include "core/base/files/file_stamp.h"
#include "core/base/result.h"
#include "core/image/sprite.h"

#include <QCache>
#include <QSet>

#include <condition_variable>
#include <functional>
#include <mutex>

namespace tw {

/// Sprites by path, within a memory budget: the least recently used go first. Safe on any thread, and a sprite that
/// was handed out stays valid. Hold it in a shared_ptr where background work may outlive its owner.
class SpriteCache {
public:
    static constexpr qint64 defaultBudget = qint64{256} << 20;

    explicit SpriteCache(qint64 budgetBytes = defaultBudget);

    /// Reads the file unless it is cached. Failures are not remembered.
    Result<SpritePtr> sprite(const QString &path);

    /// Forgets these files, under whatever name they were asked for.
    void drop(const QStringList &paths);
    /// Forgets every file that has changed on disk since it was read.
    void dropChanged();

    [[nodiscard]] qint64 byteCount() const;

private:
    struct Entry {
        SpritePtr sprite;
        QString canonicalPath;
        FileStamp stamp;
    };

    static Result<Entry> load(const QString &path);
    void dropIf(const std::function<bool(const Entry &)> &isStale);

    mutable std::mutex m_mutex;
    std::condition_variable m_loaded;
    QCache<QString, Entry> m_entries;
    QSet<QString> m_loading;
    quint64 m_drops = 0;
};

} // namespace tw
