#include "ui/shell/export_controller.h"

#include "core/base/file_io.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/document/workspace.h"
#include "ui/shell/saving.h"

#include <QFileInfo>
#include <QWidget>

namespace tw {

ExportController::ExportController(std::shared_ptr<Document> document, QWidget *editor)
    : QObject(editor), m_document(std::move(document)), m_editor(editor), m_inBackground(m_document->workspace().jobs())
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &ExportController::follow);
    connect(m_document.get(), &Document::changed, this, [this] {
        if (m_following)
            m_pause.start();
    });
    connect(m_document.get(), &Document::stateChanged, this, [this] {
        if (!m_document->isUntitled() && !m_untitledTarget.isEmpty())
            setFileSetting(m_document->path(), "exportTarget", std::exchange(m_untitledTarget, {}));
    });
}

QString ExportController::defaultTarget(const QString &extension) const
{
    const QString path = m_document->isUntitled() ? m_document->suggestedPath() : m_document->path();
    const QString stem = joinPath(QFileInfo(path).path(), documentStem(path));
    // A level's picture must not be offered the level's own name.
    return checkNotAnInput(stem + '.' + extension, m_document->dependencies() << path) ? stem + '.' + extension
                                                                                       : stem + "-export." + extension;
}

QString ExportController::lastTarget() const
{
    return m_document->isUntitled() ? m_untitledTarget : fileSetting(m_document->path(), "exportTarget").toString();
}

QString ExportController::askTarget(const QString &extension)
{
    std::vector<FileType> types = m_document->exportTypes();
    std::erase_if(types, [&](const FileType &type) { return !extension.isEmpty() && type.extension != extension; });
    const QString last = lastTarget();
    const bool lastFits = !last.isEmpty() && hasEnding(last, extension);
    return askSavePath(m_editor->window(), Tr::tr("Export %1").arg(m_document->title()), fileFilters(types),
                       lastFits ? last : defaultTarget(types.front().extension));
}

QString ExportController::settleTarget()
{
    if (QString last = lastTarget(); !last.isEmpty())
        return last;
    if (m_document->homeFile().isEmpty())
        return askTarget({});
    QString target = defaultTarget(m_document->exportTypes().front().extension);
    if (!QFileInfo::exists(target))
        return target;
    const int answer =
        ask(m_editor->window(), Tr::tr("%1 already exists. Replace it?").arg(QFileInfo(target).fileName()),
            Tr::tr("Later exports of this document go to the same file without asking."),
            {Tr::tr("Replace"), Tr::tr("Export As…")});
    if (answer == 0)
        return target;
    return answer == 1 ? askTarget({}) : QString();
}

void ExportController::exportAgain()
{
    exportTo(settleTarget());
}

void ExportController::exportAs(const QString &extension)
{
    exportTo(askTarget(extension));
}

Exporter ExportController::guardedExporter(const QString &target) const
{
    QStringList inputs = m_document->dependencies();
    for (const std::shared_ptr<Document> &open : m_document->workspace().documents())
        inputs << open->path();
    return [target, inputs, turn = m_turn, write = m_document->exporter(target)](Progress &progress) {
        // One at a time, so that an older snapshot can never be written last.
        const std::scoped_lock lock(*turn);
        const Status allowed = progress.check().and_then([&] { return checkNotAnInput(target, inputs); });
        return allowed ? write(progress) : Diagnostics{allowed.error()};
    };
}

void ExportController::exportTo(const QString &target)
{
    if (target.isEmpty())
        return;
    // A legend that stays unsaved is no reason to withhold the export.
    if (!m_document->homeFile().isEmpty())
        saveProposedLegend(m_editor->window(), *m_document);
    m_inBackground.cancel();
    m_followedUnsavedWork = false;
    const QString title = Tr::tr("Exporting %1").arg(QFileInfo(target).fileName());
    finish(target, m_document->workspace().jobs().wait(title, guardedExporter(target)));
}

void ExportController::setFollowing(bool following)
{
    if (following)
        exportAgain();
    m_following = following && !lastTarget().isEmpty();
}

void ExportController::follow()
{
    const QString target = lastTarget();
    if (!m_following || target.isEmpty())
        return;
    // Cancelling it for every edit could keep a long export from ever ending.
    if (m_inBackground.isPending() || m_document->workspace().jobs().isWaiting()) {
        m_pause.start();
        return;
    }
    m_followedUnsavedWork = m_document->hasUnsavedWork();
    m_inBackground.start({}, guardedExporter(target),
                         [this, target](const Diagnostics &found) { finish(target, found); });
}

void ExportController::close(const std::vector<std::shared_ptr<Document>> &otherTabs)
{
    const bool isBehind = m_following && (m_pause.isActive() || m_inBackground.isPending());
    const std::vector<Document *> discarded = workClosingWith(*m_document, otherTabs);
    const bool holdsDiscarded = !discarded.empty() && (m_following || m_followedUnsavedWork);
    if (m_document->isUntitled() || (!isBehind && !holdsDiscarded))
        return;
    Workspace &workspace = m_document->workspace();
    // Companions first: reloading their owner may drop some of them.
    for (auto part = discarded.rbegin(); part != discarded.rend(); ++part) {
        if ((*part)->isUntitled())
            continue;
        const Status reverted =
            readDocumentFile((*part)->path(), *workspace.kind((*part)->kind())).and_then([&](const QByteArray &bytes) {
                return (*part)->reload(bytes);
            });
        if (!reverted) {
            workspace.notices().show(
                {"export", Notice::Tone::Error, Tr::tr("Not exported. %1").arg(describe(reverted.error()))});
            return;
        }
    }
    m_following = false;
    m_inBackground.cancel();
    const QString target = lastTarget();
    const Diagnostics found =
        workspace.jobs().wait(Tr::tr("Exporting %1").arg(QFileInfo(target).fileName()), guardedExporter(target));
    if (hasErrors(found))
        workspace.report(Tr::tr("Not exported. %1").arg(m_document->title()), found);
}

void ExportController::finish(const QString &target, const Diagnostics &diagnostics)
{
    Workspace &workspace = m_document->workspace();
    const QString name = QFileInfo(target).fileName();
    m_document->notices().close("export");
    if (const auto failure = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
        failure != diagnostics.end()) {
        m_document->notices().show({"export", Notice::Tone::Error, Tr::tr("Not exported. %1").arg(describe(*failure))});
        return;
    }
    m_untitledTarget = m_document->isUntitled() ? target : QString();
    setFileSetting(m_document->path(), "exportTarget", target);
    workspace.announce(Tr::tr("Exported %1").arg(name));
    if (!diagnostics.empty() && !m_following)
        workspace.report(Tr::tr("Exported %1").arg(name), diagnostics);
}

} // namespace tw
