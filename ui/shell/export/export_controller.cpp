#include "ui/shell/export/export_controller.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/project/plan/plan.h"
#include "ui/common/dialogs.h"
#include "ui/document/workspace.h"
#include "ui/shell/closing.h"
#include "ui/shell/export/export_dialog.h"
#include "ui/shell/saving.h"

#include <QFileInfo>
#include <QWidget>

#include <algorithm>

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
        if (!m_document->isUntitled() && m_whileUntitled)
            rememberExport(m_document->path(), *std::exchange(m_whileUntitled, std::nullopt));
    });
}

ExportChoice ExportController::lastChoice() const
{
    return m_whileUntitled ? *m_whileUntitled : rememberedExport(m_document->path(), m_document->exportFormats());
}

ExportChoice ExportController::askChoice()
{
    return askExport(m_editor->window(), *m_document, lastChoice()).value_or(ExportChoice());
}

ExportChoice ExportController::askTarget(const ExportFormat &format)
{
    ExportChoice choice = lastChoice();
    if (choice.format != &format || choice.target.isEmpty())
        choice = {&format, defaultExportTarget(*m_document, format)};
    choice.target = askSavePath(m_editor->window(), Tr::tr("Export %1").arg(m_document->title()),
                                {fileFilter(format.name(), {"*." + format.extension})}, choice.target);
    return choice;
}

ExportChoice ExportController::settleChoice()
{
    ExportChoice choice = lastChoice();
    if (!choice.target.isEmpty())
        return choice;
    if (m_document->homeFile().isEmpty())
        return askTarget(*choice.format);
    choice.target = defaultExportTarget(*m_document, *choice.format);
    if (!QFileInfo::exists(choice.target))
        return choice;
    const int answer =
        ask(m_editor->window(), Tr::tr("%1 already exists. Replace it?").arg(QFileInfo(choice.target).fileName()),
            Tr::tr("Later exports of this document go to the same file without asking."),
            {Tr::tr("Replace"), Tr::tr("Export As…")});
    if (answer == 0)
        return choice;
    return answer == 1 ? askChoice() : ExportChoice();
}

void ExportController::exportAgain()
{
    exportTo(settleChoice());
}

void ExportController::exportAs()
{
    exportTo(askChoice());
}

void ExportController::exportIn(const ExportFormat &format)
{
    exportTo(askTarget(format));
}

Exporter ExportController::guardedExporter(const ExportChoice &choice) const
{
    const Result<ExportRequest> request = choice.request();
    if (!request)
        return [request](Progress &) { return Diagnostics{request.error()}; };
    QStringList inputs = m_document->dependencies();
    for (const std::shared_ptr<Document> &open : m_document->workspace().documents())
        inputs << open->path();
    return [target = choice.target, inputs, turn = m_turn,
            write = m_document->exporter(*choice.format, *request)](Progress &progress) {
        // One at a time, so that an older snapshot can never be written last.
        const std::scoped_lock lock(*turn);
        const Status allowed = progress.check().and_then([&]() -> Status {
            TW_TRY(checkNotAnInput(target, inputs));
            return checkNotASource(target);
        });
        return allowed ? write(progress) : Diagnostics{allowed.error()};
    };
}

void ExportController::exportTo(const ExportChoice &choice)
{
    if (choice.target.isEmpty())
        return;
    // A legend that stays unsaved is no reason to withhold the export.
    if (!m_document->homeFile().isEmpty())
        saveProposedLegend(m_editor->window(), *m_document);
    m_inBackground.cancel();
    m_followedUnsavedWork = false;
    const QString title = Tr::tr("Exporting %1").arg(QFileInfo(choice.target).fileName());
    finish(choice, m_document->workspace().jobs().wait(title, guardedExporter(choice)));
}

void ExportController::setFollowing(bool following)
{
    if (following)
        exportAgain();
    m_following = following && !lastChoice().target.isEmpty();
}

void ExportController::follow()
{
    const ExportChoice choice = lastChoice();
    if (!m_following || choice.target.isEmpty())
        return;
    // Cancelling it for every edit could keep a long export from ever ending.
    if (m_inBackground.isPending() || m_document->workspace().jobs().isWaiting()) {
        m_pause.start();
        return;
    }
    m_followedUnsavedWork = m_document->hasUnsavedWork();
    m_inBackground.start({}, guardedExporter(choice),
                         [this, choice](const Diagnostics &found) { finish(choice, found); });
}

void ExportController::close(const std::vector<std::shared_ptr<Document>> &otherTabs)
{
    const bool isBehind = m_following && (m_pause.isActive() || m_inBackground.isPending());
    std::vector<Document *> discarded = workClosingWith(*m_document, otherTabs);
    const bool holdsDiscarded = !discarded.empty() && (m_following || m_followedUnsavedWork);
    if (m_document->isUntitled() || (!isBehind && !holdsDiscarded))
        return;
    Workspace &workspace = m_document->workspace();
    // Companions first: reloading their owner may drop some of them.
    std::ranges::reverse(discarded);
    for (Document *part : discarded) {
        if (part->isUntitled())
            continue;
        const Status reverted =
            readDocumentFile(part->path(), *workspace.kind(part->kind())).and_then([&](const QByteArray &bytes) {
                return part->reload(bytes);
            });
        if (!reverted) {
            workspace.notices().show(
                {"export", Notice::Tone::Error, Tr::tr("Not exported. %1").arg(describe(reverted.error()))});
            return;
        }
    }
    m_following = false;
    m_inBackground.cancel();
    const ExportChoice choice = lastChoice();
    const Diagnostics found =
        workspace.jobs().wait(Tr::tr("Exporting %1").arg(QFileInfo(choice.target).fileName()), guardedExporter(choice));
    if (hasErrors(found))
        workspace.report(Tr::tr("Not exported. %1").arg(m_document->title()), found);
}

void ExportController::finish(const ExportChoice &choice, const Diagnostics &diagnostics)
{
    Workspace &workspace = m_document->workspace();
    const QString name = QFileInfo(choice.target).fileName();
    m_document->notices().close("export");
    if (const auto failure = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
        failure != diagnostics.end()) {
        m_document->notices().show({"export", Notice::Tone::Error, Tr::tr("Not exported. %1").arg(describe(*failure))});
        return;
    }
    m_whileUntitled = m_document->isUntitled() ? std::optional(choice) : std::nullopt;
    rememberExport(m_document->path(), choice);
    workspace.announce(Tr::tr("Exported %1").arg(name));
    if (!diagnostics.empty() && !m_following)
        workspace.report(Tr::tr("Exported %1").arg(name), diagnostics);
}

} // namespace tw
