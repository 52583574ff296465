#include "core/image/sprite_cache.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"

namespace tw {

SpriteCache::SpriteCache(qint64 budgetBytes) : m_entries(budgetBytes) {}

Result<SpriteCache::Entry> SpriteCache::load(const QString &path)
{
    try {
        const FileStamp stamp = FileStamp::of(path);
        const Result<QImage> picture = readPicture(path);
        TW_TRY(picture);
        return Entry{std::make_shared<Sprite>(*picture), canonicalPath(path), stamp};
    } catch (const std::bad_alloc &) {
        return fail(path, Tr::tr("there is not enough memory"));
    }
}

Result<SpritePtr> SpriteCache::sprite(const QString &path)
{
    std::unique_lock lock(m_mutex);
    m_loaded.wait(lock, [&] { return !m_loading.contains(path); });
    if (const Entry *entry = m_entries.object(path))
        return entry->sprite;

    m_loading.insert(path);
    const quint64 dropsBefore = m_drops;
    lock.unlock();
    const Result<Entry> entry = load(path);
    lock.lock();
    m_loading.remove(path);
    m_loaded.notify_all();

    TW_TRY(entry);
    // A drop during the read may have meant this very file.
    if (m_drops == dropsBefore)
        m_entries.insert(path, new Entry(*entry), entry->sprite->byteCount());
    return entry->sprite;
}

void SpriteCache::drop(const QStringList &paths)
{
    QSet<QString> canonical;
    for (const QString &path : paths)
        canonical.insert(canonicalPath(path));
    dropIf([&](const Entry &entry) { return canonical.contains(entry.canonicalPath); });
}

void SpriteCache::dropChanged()
{
    dropIf([](const Entry &entry) { return FileStamp::of(entry.canonicalPath) != entry.stamp; });
}

void SpriteCache::dropIf(const std::function<bool(const Entry &)> &isStale)
{
    const std::scoped_lock lock(m_mutex);
    ++m_drops;
    for (const QString &path : m_entries.keys()) {
        if (isStale(*m_entries.object(path)))
            m_entries.remove(path);
    }
}

qint64 SpriteCache::byteCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_entries.totalCost();
}

} // namespace tw
