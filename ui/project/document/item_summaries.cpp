#include "ui/project/document/item_summaries.h"

#include "ui/art/art_loader.h"
#include "ui/document/workspace.h"
#include "ui/level/document/level_document.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

constexpr size_t mostSummariesAtOnce = 64;
constexpr qint64 summaryBatchMs = 80;

} // namespace

ItemSummaries::ItemSummaries(Workspace &workspace) : m_workspace(workspace), m_job(workspace.jobs())
{
    m_editPause.setSingleShot(true);
    m_editPause.setInterval(500);
    connect(&m_editPause, &QTimer::timeout, this, &ItemSummaries::takeEditedLevels);
    connect(&workspace, &Workspace::documentAdded, this, &ItemSummaries::follow);
    for (const std::shared_ptr<Document> &document : workspace.documents())
        follow(document.get());
}

void ItemSummaries::follow(Document *document)
{
    if (qobject_cast<LevelDocument *>(document) == nullptr)
        return;
    const auto noteEdit = [this](const QString &path) {
        m_edited << path;
        m_editPause.start();
    };
    connect(document, &Document::changed, this, [document, noteEdit](const Change &change) {
        if (change.kind != Change::Kind::Art)
            noteEdit(document->path());
    });
    // Its edits may have been discarded.
    connect(document, &QObject::destroyed, this, [noteEdit, path = document->path()] { noteEdit(path); });
    if (document->hasUnsavedWork())
        noteEdit(document->path());
}

void ItemSummaries::takeEditedLevels()
{
    for (const QString &path : std::exchange(m_edited, {})) {
        if (const auto entry = m_entries.find(path); entry != m_entries.end())
            markDue(*entry);
    }
    startNext();
}

void ItemSummaries::setItems(const ProjectItems &items)
{
    m_surveyor.reset();
    QHash<QString, Entry> before = std::exchange(m_entries, {});
    for (const ProjectItem &item : items) {
        Entry &entry = m_entries[item.path] = before.take(item.path);
        // A reference may lead to a level that has come or gone.
        if (std::exchange(entry.item, item) != item ||
            (entry.summary && entry.summary->outcome.dependencies.contains(QFileInfo(item.path).path())))
            markDue(entry);
    }
    startNext();
}

void ItemSummaries::filesChanged(const QStringList &paths)
{
    m_workspace.sprites()->drop(paths);
    m_surveyor.reset();
    QSet<QString> changed(paths.begin(), paths.end());
    const auto isTouched = [&changed](const Entry &entry) {
        const auto hasChanged = [&changed](const QString &path) { return changed.contains(path); };
        return hasChanged(entry.item.path) ||
               (entry.summary && std::ranges::any_of(entry.summary->outcome.dependencies, hasChanged));
    };
    // A level depends on its legend, and that on the art.
    for (const Entry &entry : std::as_const(m_entries)) {
        if (entry.item.kind == ProjectItem::Kind::Legend && isTouched(entry))
            changed << entry.item.path;
    }
    for (Entry &entry : m_entries) {
        if (isTouched(entry))
            markDue(entry);
    }
    startNext();
}

const ItemSummary *ItemSummaries::of(const QString &path) const
{
    const auto entry = m_entries.constFind(path);
    return entry != m_entries.constEnd() && entry->summary ? &*entry->summary : nullptr;
}

quint64 ItemSummaries::serialOf(const QString &path) const
{
    const auto entry = m_entries.constFind(path);
    return entry != m_entries.constEnd() ? entry->serial : 0;
}

void ItemSummaries::hurry(const QString &path)
{
    if (const auto entry = m_entries.constFind(path); entry != m_entries.constEnd() && entry->isDue) {
        m_queue.prepend(path);
        startNext();
    }
}

QStringList ItemSummaries::dependencies() const
{
    QStringList paths;
    for (const Entry &entry : m_entries) {
        if (entry.summary)
            paths << entry.summary->outcome.dependencies;
    }
    return paths;
}

void ItemSummaries::markDue(Entry &entry)
{
    entry.isDue = true;
    if (entry.item.kind != ProjectItem::Kind::Tile || entry.summary)
        m_queue << entry.item.path;
}

void ItemSummaries::startNext()
{
    if (m_job.isPending())
        return;
    QHash<QString, LoadedLevel> edited;
    for (const std::shared_ptr<Document> &document : m_workspace.documents()) {
        if (const auto *level = qobject_cast<LevelDocument *>(document.get()); level && level->hasUnsavedWork())
            edited.insert(level->path(), level->loaded());
    }
    ProjectItems batch;
    while (!m_queue.isEmpty() && batch.size() < mostSummariesAtOnce) {
        const auto entry = m_entries.find(m_queue.takeFirst());
        if (entry != m_entries.end() && std::exchange(entry->isDue, false))
            batch.push_back(entry->item);
    }
    if (batch.empty())
        return;
    if (!m_surveyor) {
        ProjectItems items;
        for (const Entry &entry : std::as_const(m_entries))
            items.push_back(entry.item);
        m_surveyor = std::make_shared<Surveyor>(items, artCachesOf(m_workspace));
    }
    const auto work = [batch, edited, surveyor = m_surveyor](Progress &progress) {
        std::vector<ItemSummary> made;
        QElapsedTimer spent;
        spent.start();
        while (made.size() < batch.size() && (made.empty() || spent.elapsed() < summaryBatchMs)) {
            const ProjectItem &item = batch[made.size()];
            const auto open = edited.constFind(item.path);
            made.push_back(
                surveyor->summarize(item, open != edited.constEnd() ? std::optional(*open) : std::nullopt, progress));
        }
        return made;
    };
    const auto take = [this, batch](std::vector<ItemSummary> made) {
        for (size_t index = batch.size(); index-- > 0;) {
            const auto entry = m_entries.find(batch[index].path);
            if (entry == m_entries.end())
                continue;
            if (index < made.size()) {
                entry->summary = std::move(made[index]);
                entry->serial = ++m_lastSerial;
            } else {
                entry->isDue = true;
                m_queue.prepend(entry.key());
            }
        }
        startNext();
        emit changed();
        if (!m_job.isPending())
            emit caughtUp();
    };
    m_job.start({}, work, take, [this] { startNext(); });
}

int problemCount(const ItemSummary &summary)
{
    const Diagnostics &all = summary.outcome.diagnostics;
    return static_cast<int>(std::ssize(all) - std::ranges::count(all, Severity::Note, &Diagnostic::severity));
}

} // namespace tw
