#include "ui/project/document/project_document.h"

#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "ui/document/property_command.h"
#include "ui/document/workspace.h"
#include "ui/project/document/project_index.h"

#include <QDir>
#include <QTimer>

namespace tw {

/// A step that is on disk as soon as it is done, undone or redone.
class ProjectDocument::WrittenStep : public UndoStep {
public:
    /// The edit has been made already.
    WrittenStep(ProjectDocument &document, const QString &text, Project before, ProjectEdit edit)
        : UndoStep(text), m_document(document), m_forwards(std::move(edit))
    {
        m_backwards = {std::move(before), reversedChanges(m_forwards.files)};
        for (const auto &[from, to] : m_forwards.renamed.asKeyValueRange())
            m_backwards.renamed.insert(to, from);
    }

    void undo() override { move(false); }
    void redo() override { move(true); }

    [[nodiscard]] qsizetype bytes() const override
    {
        qsizetype total = 0;
        for (const FileChange &change : m_forwards.files)
            total += change.before.value_or(QByteArray()).size() + change.after.value_or(QByteArray()).size();
        return total;
    }
    void forget() override { m_forwards = m_backwards = {}; }

private:
    void move(bool forwards)
    {
        if (forwards == m_isDone)
            return;
        const ProjectEdit &edit = forwards ? m_forwards : m_backwards;
        const Result<FileChanges> changes = m_document.changesOf(edit);
        if (const Status applied = changes.and_then(applyFileChanges); !applied) {
            refuse(applied.error());
            return;
        }
        m_isDone = forwards;
        m_document.takeWritten(edit, *changes);
    }

    /// A command cannot stop its stack from moving on, so the stack is brought back afterwards.
    void refuse(const Diagnostic &cause)
    {
        m_document.workspace().notices().show(
            {"project", Notice::Tone::Warning, Tr::tr("\"%1\" was left as it is. %2").arg(text(), describe(cause))});
        QUndoStack &stack = m_document.undoStack();
        QTimer::singleShot(0, &stack, [&stack, index = stack.index()] { stack.setIndex(index); });
    }

    ProjectDocument &m_document;
    ProjectEdit m_forwards;
    ProjectEdit m_backwards;
    bool m_isDone = true;
};

Result<std::shared_ptr<ProjectDocument>> ProjectDocument::open(Workspace &workspace, const QString &path)
{
    return workspace.open(path, kindId).map([](const std::shared_ptr<Document> &document) {
        return std::static_pointer_cast<ProjectDocument>(document);
    });
}

std::shared_ptr<ProjectDocument> ProjectDocument::around(Workspace &workspace, const QString &file)
{
    const QString path = file.isEmpty() ? QString() : findProjectFile(QFileInfo(file).path());
    return path.isEmpty() ? nullptr : open(workspace, path).value_or(nullptr);
}

ProjectDocument::ProjectDocument(Workspace &workspace, Project project, Diagnostics warnings)
    : Document(workspace, kindId, project.path),
      m_shown(std::move(project)),
      m_saved(m_shown),
      m_warnings(std::move(warnings)),
      m_index(std::make_unique<ProjectIndex>(workspace, m_shown))
{
}

ProjectDocument::~ProjectDocument() = default;

QString ProjectDocument::name() const
{
    return QFileInfo(path()).dir().dirName();
}

bool ProjectDocument::holds(const QString &file) const
{
    return file.startsWith(QFileInfo(path()).path() + '/') || m_index->item(file) != nullptr;
}

void ProjectDocument::showState(const Project &project)
{
    m_shown = project;
    if (!m_gesture.isOpen())
        m_index->setProject(m_shown);
    emit changed({});
    emit stateChanged();
}

void ProjectDocument::recordStep(const QString &text, const Project &before, const QString &mergeKey)
{
    const auto show = [this](const Project &project) {
        m_gesture.abandon();
        showState(project);
    };
    pushEdit(undoStack(), text, before, m_shown, show, mergeKey);
}

Result<FileChanges> ProjectDocument::changesOf(const ProjectEdit &edit) const
{
    FileChanges changes = edit.files;
    if (edit.project == m_saved)
        return changes;
    const Result<QByteArray> onDisk = readFile(path());
    TW_TRY(onDisk);
    if (digestOf(*onDisk) != diskDigest())
        return fail(path(), Tr::tr("the file has changed in the meantime"));
    changes.push_back({path(), *onDisk, projectFileText(edit.project)});
    return changes;
}

Status ProjectDocument::commit(const QString &text, const ProjectEdit &edit)
{
    const Result<FileChanges> changes = changesOf(edit);
    TW_TRY(changes);
    TW_TRY(workspace().jobs().wait(text, [&changes] { return applyFileChanges(*changes); }));
    Project before = project();
    takeWritten(edit, *changes);
    undoStack().push(new WrittenStep(*this, text, std::move(before), edit));
    return {};
}

void ProjectDocument::takeWritten(const ProjectEdit &edit, const FileChanges &changes)
{
    m_gesture.abandon();
    showState(edit.project);
    workspace().notices().close("project");
    QStringList paths;
    for (const FileChange &change : changes) {
        paths << change.path;
        if (change.path == path())
            markSaved(path(), digestOf(*change.after));
    }
    m_index->filesChanged(paths);
    // Later, since closing and opening tabs has no place inside an undo.
    QTimer::singleShot(0, this, [&workspace = workspace(), paths, renamed = edit.renamed] {
        const std::shared_ptr<Document> active = workspace.activeDocument();
        const QString activePath = active ? renamed.value(active->path(), active->path()) : QString();
        for (const std::shared_ptr<Document> &open : workspace.documents()) {
            const QString file = open->path();
            const bool isGone = renamed.contains(file) || (paths.contains(file) && !QFileInfo::exists(file));
            if (isGone && !open->hasUnsavedWork() && workspace.kind(open->kind())->createEditor) {
                emit workspace.closeRequested(open.get());
                if (renamed.contains(file))
                    workspace.showFile(renamed[file]);
            } else if (paths.contains(file)) {
                emit workspace.recheckRequested(open.get());
            }
        }
        if (!renamed.isEmpty() && workspace.find(activePath))
            workspace.showFile(activePath);
    });
}

void ProjectDocument::discardEdits()
{
    m_gesture.edit(Tr::tr("Discard Changes"), m_saved);
}

Encoder ProjectDocument::snapshot(const QString & /*path*/) const
{
    return [project = project()]() -> Result<QByteArray> { return projectFileText(project); };
}

Status ProjectDocument::reload(const QByteArray &bytes)
{
    Diagnostics warnings;
    const Result<Project> read = decodeText(bytes, path()).and_then([&](const TextFile &file) {
        return parseProject(file.text, path(), warnings);
    });
    TW_TRY(read);
    m_warnings = warnings;
    m_gesture.edit(Tr::tr("Reload %1").arg(title()), *read);
    return {};
}

std::vector<FileType> ProjectDocument::saveTypes() const
{
    return {{Tr::tr("Projects"), "json"}};
}

std::optional<SaveAlternative> ProjectDocument::alternativeTo(const QString &path,
                                                              const std::optional<Diagnostic> & /*failure*/) const
{
    if (QFileInfo(path) == QFileInfo(this->path()) || path == this->path())
        return std::nullopt;
    return SaveAlternative{Tr::tr("A project file keeps its name and its folder, since its paths start there."),
                           this->path()};
}

void ProjectDocument::becameClean(const QString & /*previousPath*/)
{
    m_saved = project();
}

} // namespace tw
