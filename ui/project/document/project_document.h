#pragma once

#include "core/project/edits/project_edit.h"
#include "ui/document/document.h"
#include "ui/document/gesture.h"

namespace tw {

class ProjectIndex;

/// A project file. Its tab is the World view, but it also lives without one, for as long as the project is open.
class ProjectDocument : public Document, private GestureSubject<Project> {
    Q_OBJECT

public:
    static constexpr const char *kindId = "project";

    static Result<std::shared_ptr<ProjectDocument>> open(Workspace &workspace, const QString &path);
    /// The project in a file's folder or above it; null if there is none, or it cannot be read.
    static std::shared_ptr<ProjectDocument> around(Workspace &workspace, const QString &file);

    ProjectDocument(Workspace &workspace, Project project, Diagnostics warnings);
    ~ProjectDocument() override;

    [[nodiscard]] const Project &project() const { return m_gesture.settled(); }
    /// With what a drag shows.
    [[nodiscard]] const Project &shownState() const override { return m_shown; }
    /// Its folder's.
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool holds(const QString &file) const;
    [[nodiscard]] const Diagnostics &warnings() const { return m_warnings; }
    [[nodiscard]] ProjectIndex &index() const { return *m_index; }

    /// For edits that wait for Save.
    [[nodiscard]] Gesture<Project> &gesture() { return m_gesture; }
    /// Writes the project file and the edit's other files, all or none, as one undo step. For top-level commands.
    Status commit(const QString &text, const ProjectEdit &edit);
    void discardEdits();

    [[nodiscard]] bool hasEdits() const override { return project() != m_saved; }
    [[nodiscard]] Encoder snapshot(const QString &path) const override;
    Status reload(const QByteArray &bytes) override;
    [[nodiscard]] std::vector<FileType> saveTypes() const override;
    [[nodiscard]] std::optional<SaveAlternative> alternativeTo(const QString &path,
                                                               const std::optional<Diagnostic> &failure) const override;

protected:
    void becameClean(const QString &previousPath) override;

private:
    class WrittenStep;

    void showState(const Project &project) override;
    void recordStep(const QString &text, const Project &before, const QString &mergeKey) override;

    /// The edit's files and, if it differs, the project file.
    [[nodiscard]] Result<FileChanges> changesOf(const ProjectEdit &edit) const;
    void takeWritten(const ProjectEdit &edit, const FileChanges &changes);

    Project m_shown;
    Project m_saved;
    Diagnostics m_warnings;
    Gesture<Project> m_gesture{*this};
    std::unique_ptr<ProjectIndex> m_index;
};

} // namespace tw
