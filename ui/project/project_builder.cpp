#include "ui/project/project_builder.h"

#include "core/base/tr.h"
#include "core/project/build/build.h"
#include "ui/common/settings.h"
#include "ui/document/workspace.h"
#include "ui/project/document/project_document.h"

namespace tw {
namespace {

constexpr const char *buildOnSaveSetting = "buildOnSave";

QString buildSummary(const BuildReport &report, const QString &name)
{
    const auto written = static_cast<int>(report.written.size());
    if (hasErrors(report.diagnostics))
        return Tr::tr("Not all of %1 could be built; %n file(s) written", nullptr, written).arg(name);
    if (written == 0 && report.removed.isEmpty())
        return Tr::tr("%1 is up to date").arg(name);
    return Tr::tr("Built %1: %n file(s) written", nullptr, written).arg(name);
}

} // namespace

ProjectBuilder::ProjectBuilder(ProjectDocument &project)
    : m_project(project),
      m_buildsOnSave(fileSetting(project.path(), buildOnSaveSetting).toBool()),
      m_job(project.workspace().jobs())
{
    m_afterSave.setSingleShot(true);
    m_afterSave.setInterval(200);
    connect(&m_afterSave, &QTimer::timeout, this, [this] { start(false, false); });
    connect(&project.workspace(), &Workspace::documentAdded, this, &ProjectBuilder::follow);
    connect(&project.undoStack(), &QUndoStack::indexChanged, this, [this] {
        // A rename or a replacement is on disk at once.
        if (m_buildsOnSave && !m_project.isModified())
            m_afterSave.start();
    });
    for (const std::shared_ptr<Document> &document : project.workspace().documents())
        follow(document.get());
}

void ProjectBuilder::follow(Document *document)
{
    connect(document, &Document::stateChanged, this, [this, document, known = document->diskDigest()]() mutable {
        const bool isNewOnDisk = std::exchange(known, document->diskDigest()) != document->diskDigest();
        if (isNewOnDisk && m_buildsOnSave && m_project.holds(document->path()))
            m_afterSave.start();
    });
}

void ProjectBuilder::build(bool force)
{
    m_afterSave.stop();
    start(force, true);
}

void ProjectBuilder::setBuildsOnSave(bool builds)
{
    m_buildsOnSave = builds;
    setFileSetting(m_project.path(), buildOnSaveSetting, builds ? QVariant(true) : QVariant());
    if (builds)
        m_afterSave.start();
}

void ProjectBuilder::start(bool force, bool wasAsked)
{
    // Cancelling it for every save could keep a long build from ever ending.
    if (!wasAsked && m_job.isPending()) {
        m_afterSave.start();
        return;
    }
    const auto work = [path = m_project.path(), force](Progress &progress) -> std::optional<BuildReport> {
        Diagnostics warnings;
        const Result<Project> saved = readProject(path, warnings);
        BuildReport report = saved ? buildProject(*saved, {.force = force}, progress) : BuildReport();
        append(report.diagnostics, saved ? warnings : Diagnostics{saved.error()});
        return progress.isCancelled() ? std::nullopt : std::optional(std::move(report));
    };
    m_job.start(Tr::tr("Building %1").arg(m_project.name()), work,
                [this, wasAsked](const std::optional<BuildReport> &report) {
                    Workspace &workspace = m_project.workspace();
                    if (!report) {
                        workspace.announce(Tr::tr("The build was cancelled"));
                    } else if (wasAsked || hasErrors(report->diagnostics)) {
                        workspace.report(buildSummary(*report, m_project.name()), report->diagnostics);
                    } else {
                        workspace.notices().close("report");
                        workspace.announce(buildSummary(*report, m_project.name()));
                    }
                });
}

} // namespace tw
