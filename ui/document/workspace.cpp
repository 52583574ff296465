#include "ui/document/workspace.h"

#include "core/art/art_cache.h"
#include "core/art/render_store.h"
#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_file.h"

#include <QStandardPaths>

#include <algorithm>

namespace tw {

Workspace::Workspace(std::vector<DocumentKind> kinds)
    : m_kinds(std::move(kinds)),
      m_artCache(std::make_shared<ArtCache>(std::make_shared<RenderStore>(
          joinPath(QStandardPaths::writableLocation(QStandardPaths::CacheLocation), "renderings"))))
{
    connect(this, &Workspace::filesChanged, this, [this](const QStringList &paths) { m_sprites->drop(paths); });
    connect(&MemoryAlarm::instance(), &MemoryAlarm::raised, this,
            [this] { m_notices.show(Notice::of("memory", outOfMemoryError())); });
}

const DocumentKind *Workspace::kind(const QString &id) const
{
    const auto found = std::ranges::find(m_kinds, id, &DocumentKind::id);
    return found == m_kinds.end() ? nullptr : &*found;
}

const DocumentKind *Workspace::kindForFile(const QString &path) const
{
    const DocumentKind *best = nullptr;
    qsizetype longest = 0;
    for (const DocumentKind &each : m_kinds) {
        if (each.opensAnything && best == nullptr)
            best = &each;
        for (const QString &ending : each.endings) {
            if (ending.size() > longest && hasEnding(path, ending)) {
                longest = ending.size();
                best = &each;
            }
        }
    }
    return best;
}

Result<std::shared_ptr<Document>> Workspace::open(const QString &path, const QString &kindId)
{
    const auto isOwnEnding = [&path](const QString &ending) { return hasEnding(path, ending); };
    if (const DocumentKind *asked = kind(kindId);
        asked && asked->derive && std::ranges::none_of(asked->endings, isOwnEnding))
        return asked->derive(*this, path);
    if (std::shared_ptr<Document> existing = find(path)) {
        if (!kindId.isEmpty() && existing->kind() != kindId)
            return fail(path, Tr::tr("the file is already open as another kind of document"));
        return existing;
    }
    const DocumentKind *chosen = kindId.isEmpty() ? kindForFile(path) : kind(kindId);
    if (chosen == nullptr)
        return fail(path, Tr::tr("Tilewright does not open this kind of file"));
    const Result<QByteArray> bytes = readDocumentFile(path, *chosen);
    TW_TRY(bytes);
    Result<std::shared_ptr<Document>> loaded = chosen->load(*this, {canonicalPath(path), *bytes});
    if (loaded) {
        (*loaded)->m_diskDigest = digestOf(*bytes);
        adopt(*loaded);
    }
    return loaded;
}

void Workspace::adopt(const std::shared_ptr<Document> &document)
{
    std::erase_if(m_documents, std::mem_fn(&std::weak_ptr<Document>::expired));
    if (std::ranges::find(m_documents, document, &std::weak_ptr<Document>::lock) != m_documents.end())
        return;
    m_documents.push_back(document);
    emit documentAdded(document.get());
}

std::shared_ptr<Document> Workspace::find(const QString &path) const
{
    const std::vector<std::shared_ptr<Document>> all = documents();
    const auto found = std::ranges::find(all, canonicalPath(path), &Document::path);
    return path.isEmpty() || found == all.end() ? nullptr : *found;
}

std::vector<std::shared_ptr<Document>> Workspace::documents() const
{
    std::vector<std::shared_ptr<Document>> alive;
    for (const std::weak_ptr<Document> &each : m_documents) {
        if (std::shared_ptr<Document> document = each.lock())
            alive.push_back(std::move(document));
    }
    return alive;
}

void Workspace::show(const std::shared_ptr<Document> &document)
{
    adopt(document);
    if (kind(document->kind())->createEditor) {
        emit showRequested(document);
        return;
    }
    for (const std::shared_ptr<Document> &tab : documents()) {
        if (kind(tab->kind())->createEditor && std::ranges::count(tab->companions(), document) > 0) {
            emit showRequested(tab);
            return;
        }
    }
    m_notices.show(
        {"open", Notice::Tone::Information,
         Tr::tr("%1 is edited together with a level or a board. Open one that uses it.").arg(document->title())});
}

std::shared_ptr<Document> Workspace::showFile(const QString &path, const QString &kindId)
{
    const Result<std::shared_ptr<Document>> document = open(path, kindId);
    if (!document) {
        Notice notice = Notice::of("open " + path, document.error());
        // A PHP legend, a palette or a table is never written to.
        if (const Diagnostic &mistake = document.error(); mistake.line > 0 && !isReadOnlyLegend(mistake.file)) {
            const auto repair = [this, path, kindId, mistake] {
                emit repairRequested(mistake);
                showFile(path, kindId);
            };
            notice.offers = {{Tr::tr("Edit as Text"), repair}};
        }
        m_notices.show(notice);
        return nullptr;
    }
    m_notices.close("open " + path);
    show(*document);
    return *document;
}

void Workspace::setActiveDocument(const std::shared_ptr<Document> &document)
{
    m_active = document;
    if (document)
        m_undoGroup.addStack(&document->undoStack());
    m_undoGroup.setActiveStack(document ? &document->undoStack() : nullptr);
}

Result<QByteArray> readDocumentFile(const QString &path, const DocumentKind &kind)
{
    return kind.isText ? readTextBytes(path) : readFile(path);
}

} // namespace tw
