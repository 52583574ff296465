#pragma once

#include "core/image/sprite_cache.h"
#include "ui/document/document_kind.h"
#include "ui/document/jobs.h"

#include <QUndoGroup>

namespace tw {

class ArtCache;

/// One Document per canonical path, and what editors share. Editors reach each other and the window only through it.
/// A document lives as long as a tab or another document holds it.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(std::vector<DocumentKind> kinds);

    [[nodiscard]] const std::vector<DocumentKind> &kinds() const { return m_kinds; }
    [[nodiscard]] const DocumentKind *kind(const QString &id) const;

    /// The open document for `path`, loading it if need be, without showing it. With no `kindId`, the name tells.
    Result<std::shared_ptr<Document>> open(const QString &path, const QString &kindId = {});
    /// Registers a document made in memory, such as a proposed legend, so that it is watched once it has a file.
    void adopt(const std::shared_ptr<Document> &document);
    [[nodiscard]] std::shared_ptr<Document> find(const QString &path) const;
    [[nodiscard]] std::vector<std::shared_ptr<Document>> documents() const;

    /// Brings up a document's tab, making one if need be.
    void show(const std::shared_ptr<Document> &document);
    /// The same for a file; a failure becomes a notice and gives null.
    std::shared_ptr<Document> showFile(const QString &path, const QString &kindId = {});

    /// The active tab's document, or null.
    [[nodiscard]] std::shared_ptr<Document> activeDocument() const { return m_active.lock(); }
    void setActiveDocument(const std::shared_ptr<Document> &document);
    [[nodiscard]] QUndoGroup &undoGroup() { return m_undoGroup; }

    [[nodiscard]] Jobs &jobs() { return m_jobs; }
    /// Notices that belong to no document.
    [[nodiscard]] NoticeList &notices() { return m_notices; }
    /// A passing line in the status bar, such as "Exported cave.json".
    void announce(const QString &text) { emit announced(text); }
    /// The end of a batch: a summary in the bar, with its diagnostics one click away.
    void report(const QString &summary, const Diagnostics &diagnostics) { emit reported(summary, diagnostics); }

    /// Art for every editor and job. Files that change on disk are dropped from it.
    [[nodiscard]] const std::shared_ptr<SpriteCache> &sprites() const { return m_sprites; }
    /// Legend art, rendered and scaled.
    [[nodiscard]] const std::shared_ptr<ArtCache> &artCache() const { return m_artCache; }

signals:
    void documentAdded(tw::Document *document);
    void showRequested(const std::shared_ptr<tw::Document> &document);
    void closeRequested(tw::Document *document);
    /// Asks for a document's file to be compared with what it knows of it.
    void recheckRequested(tw::Document *document);
    /// For a text file that cannot be opened as it is.
    void repairRequested(const tw::Diagnostic &mistake);
    void announced(const QString &text);
    void reported(const QString &summary, const tw::Diagnostics &diagnostics);
    /// Watched files changed on disk. Comes before Document::dependenciesChanged(), so that caches can drop them.
    void filesChanged(const QStringList &paths);

private:
    [[nodiscard]] const DocumentKind *kindForFile(const QString &path) const;

    std::vector<DocumentKind> m_kinds;
    std::vector<std::weak_ptr<Document>> m_documents;
    std::weak_ptr<Document> m_active;
    std::shared_ptr<SpriteCache> m_sprites = std::make_shared<SpriteCache>();
    std::shared_ptr<ArtCache> m_artCache;
    QUndoGroup m_undoGroup;
    NoticeList m_notices;
    Jobs m_jobs;
};

/// A document's file, within the limit of its kind.
Result<QByteArray> readDocumentFile(const QString &path, const DocumentKind &kind);

} // namespace tw
