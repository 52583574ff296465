#pragma once

#include "core/base/batch.h"
#include "ui/document/change.h"
#include "ui/document/notice.h"

#include <QUndoStack>
#include <QVariantMap>

#include <memory>

namespace tw {

class Workspace;
struct ExportFormat;
struct ExportRequest;

/// Gives a snapshot's bytes, on any thread.
using Encoder = std::function<Result<QByteArray>()>;
/// Writes a snapshot's export, on any thread.
using Exporter = std::function<Diagnostics(Progress &)>;

struct FileType {
    QString name;
    QString extension; ///< Without the leading dot.
};

/// Another file to save to, offered when the document's own cannot or must not be written.
struct SaveAlternative {
    QString reason;
    QString path;
};

/// A file that holds part of a document, such as the image of a level's layer.
struct PartFile {
    QString path;
    QByteArray bytes;
    QByteArray knownDigest; ///< Of what the document last read or wrote there; empty for a new file.
};

/// An open file. It holds a model and its undo history, and shows no dialogs.
class Document : public QObject {
    Q_OBJECT

public:
    /// `kind` is a DocumentKind's id. `path` is empty for an untitled document.
    Document(Workspace &workspace, QString kind, const QString &path);
    ~Document() override;

    [[nodiscard]] Workspace &workspace() const { return m_workspace; }
    [[nodiscard]] QString kind() const { return m_kind; }
    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] bool isUntitled() const { return m_path.isEmpty(); }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QUndoStack &undoStack() { return m_undoStack; }
    [[nodiscard]] NoticeList &notices() { return m_notices; }

    /// Whether closing would lose something: edits, recovered work, or content whose file is gone.
    [[nodiscard]] bool isModified() const { return m_differsFromDisk || hasEdits(); }
    /// The same for this document or a companion.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// By default the undo stack tells. A document whose edits live on other stacks overrides this and becameClean().
    [[nodiscard]] virtual bool hasEdits() const { return !m_undoStack.isClean(); }

    /// The content as it would be saved at `path`, which decides the format and what relative paths start from.
    [[nodiscard]] virtual Encoder snapshot(const QString &path) const = 0;
    /// The other files to write when it is saved at `path`. Saving asks just before snapshot(), so this may wait.
    virtual Result<std::vector<PartFile>> encodeParts(const QString & /*path*/) { return {}; }
    /// The file that Save writes: its own, unless the content has outgrown that.
    [[nodiscard]] virtual QString savePath() const { return m_path; }
    /// Takes a file's new content as an undoable step, or changes nothing and fails.
    virtual Status reload(const QByteArray &bytes) = 0;

    /// For Save As; the first is the default.
    [[nodiscard]] virtual std::vector<FileType> saveTypes() const = 0;
    /// Where an untitled document would like to be saved: a file name, or a whole path.
    [[nodiscard]] virtual QString suggestedPath() const;
    /// The file that exports and new companions go beside: its own, or the one that it was made from. May be empty.
    [[nodiscard]] virtual QString homeFile() const { return m_path; }
    /// Asked before saving, and again with the `failure` if the snapshot could not be encoded.
    [[nodiscard]] virtual std::optional<SaveAlternative> alternativeTo(const QString &path,
                                                                       const std::optional<Diagnostic> &failure) const;

    /// Content for a recovery copy, which must always encode. It returns through DocumentKind::load().
    [[nodiscard]] virtual Encoder recoverySnapshot() const { return snapshot(m_path); }
    /// What restoring needs besides the bytes, as JSON values.
    [[nodiscard]] virtual QVariantMap recoveryState() const { return {}; }

    /// Documents without a tab that are saved and recovered with this one, such as its legend.
    /// Emit stateChanged() when they are exchanged.
    [[nodiscard]] virtual std::vector<std::shared_ptr<Document>> companions() const { return {}; }
    /// Other open documents that hold part of an unsaved edit of this one, as levels repainted for a legend's new
    /// colour do. Saving this one saves them too.
    [[nodiscard]] virtual std::vector<std::shared_ptr<Document>> savedTogetherWith() const { return {}; }
    /// Makes a recovered document one of those again.
    virtual void tieRecovered(const std::shared_ptr<Document> & /*document*/) {}
    /// Where a companion goes when this document is saved at `ownPath`. If empty, one with a file keeps it, and an
    /// untitled one goes beside this document under its suggested name.
    [[nodiscard]] virtual QString pathForCompanion(const Document & /*companion*/, const QString & /*ownPath*/) const
    {
        return {};
    }
    /// Other files and folders that it is drawn from. Asked again shortly after each change.
    [[nodiscard]] virtual QStringList dependencies() const { return {}; }
    /// Some of those changed on disk. Emit changed() once caught up, so that "Export on Change" follows.
    virtual void dependenciesChanged(const QStringList & /*paths*/) {}

    /// None if it has no export; the first is the default.
    [[nodiscard]] virtual std::vector<const ExportFormat *> exportFormats() const { return {}; }
    /// The format is one of those. The document puts in the workspace's caches.
    [[nodiscard]] virtual Exporter exporter(const ExportFormat & /*format*/, const ExportRequest & /*request*/) const
    {
        return {};
    }

    /// A digest of the file as last read or written; empty if there was none.
    [[nodiscard]] QByteArray diskDigest() const { return m_diskDigest; }
    /// The content is now that of the file at `path`.
    void markSaved(const QString &path, const QByteArray &digest);
    /// The file at `path` is accepted as known, but the content is not what it holds.
    void markDiffering(const QString &path, const QByteArray &digest);

signals:
    void changed(const tw::Change &change);
    /// The path, the modified flag or the companions changed.
    void stateChanged();

protected:
    /// Called after a save or a reload, with the new path in place.
    virtual void becameClean(const QString & /*previousPath*/) {}

private:
    Workspace &m_workspace;
    QString m_kind;
    QString m_path;
    QByteArray m_diskDigest;
    bool m_differsFromDisk = false;
    QUndoStack m_undoStack;
    NoticeList m_notices;

    friend class Workspace;
};

QByteArray digestOf(const QByteArray &bytes);

} // namespace tw
