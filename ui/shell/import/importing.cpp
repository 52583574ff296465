#include "ui/shell/import/importing.h"

#include "core/base/tr.h"
#include "core/formats/import/importers.h"
#include "core/image/image_reader.h"
#include "ui/common/dialogs.h"
#include "ui/shell/import/import_dialog.h"
#include "ui/shell/window/main_window.h"

#include <QFileInfo>

namespace tw {
namespace {

QStringList patternsOf(const Importer &importer)
{
    QStringList patterns;
    for (const QString &extension : importer.extensions)
        patterns << "*." + extension;
    return patterns;
}

QString importSummary(const QString &name, const ImportedProject::Summary &made)
{
    QStringList parts{Tr::tr("%n level(s)", nullptr, static_cast<int>(made.levelPaths.size())),
                      Tr::tr("%n layer(s)", nullptr, made.layers)};
    if (made.objects > 0)
        parts << Tr::tr("%n object(s)", nullptr, static_cast<int>(made.objects));
    if (made.pictures > 0)
        parts << Tr::tr("%n picture(s)", nullptr, made.pictures);
    return Tr::tr("Imported %1: %2").arg(name, parts.join(", "));
}

void showImport(MainWindow &window, const QString &source, const ImportReport &report)
{
    Workspace &workspace = window.workspace();
    if (!report.written) {
        Notice refusal = Notice::of("import", report.diagnostics.back());
        refusal.text = Tr::tr("Nothing was imported. %1").arg(refusal.text);
        workspace.notices().show(refusal);
        return;
    }
    window.open(QStringList{report.written->projectPath} + report.written->levelPaths.mid(0, 1));
    workspace.report(importSummary(QFileInfo(source).fileName(), *report.written), report.diagnostics);
}

} // namespace

QStringList importPatterns()
{
    QStringList patterns;
    for (const Importer &importer : importers())
        patterns << patternsOf(importer);
    return patterns;
}

bool needsImport(const QString &path)
{
    return importerOf(path) != nullptr && !isLayeredImage(path);
}

void importFile(MainWindow &window, const QString &source)
{
    Workspace &workspace = window.workspace();
    workspace.notices().close("import");
    const Importer *importer = importerOf(source);
    if (importer == nullptr) {
        Diagnostic refusal = unknownImportError(source);
        refusal.remedy.clear();
        showImport(window, source, {{refusal}, {}});
        return;
    }
    const std::optional<ImportChoice> choice = askImportFolder(&window, *importer, source);
    if (!choice)
        return;
    workspace.jobs().start(
        &window, Tr::tr("Importing %1").arg(QFileInfo(source).fileName()),
        [importer, source, choice](Progress &progress) {
            const ImportReport report =
                importProject(*importer, source, choice->folder, {.force = choice->mayReplace}, progress);
            return report.written || !progress.isCancelled() ? std::optional(report) : std::nullopt;
        },
        [&window, source](const std::optional<ImportReport> &report) {
            if (report)
                showImport(window, source, *report);
            else
                window.workspace().announce(Tr::tr("The import was cancelled, and nothing was written"));
        });
}

void importFromDialog(MainWindow &window)
{
    QStringList filters{fileFilter(Tr::tr("All that can be imported"), importPatterns() << "*.json")};
    for (const Importer &importer : importers())
        filters << fileFilter(importer.name, patternsOf(importer));
    filters << fileFilter(Tr::tr("All files"), {"*"});
    if (const QString source = askOpenPath(&window, Tr::tr("Import"), filters); !source.isEmpty())
        importFile(window, source);
}

void offerImport(MainWindow &window, Document &document)
{
    const QString path = document.path();
    if (!isLayeredImage(path))
        return;
    document.notices().show({"read-only",
                             Notice::Tone::Information,
                             Tr::tr("These layers are read-only, and follow every save in your paint program. Import "
                                    "the file to paint them here."),
                             {{Tr::tr("Import…"), [&window, path] { importFile(window, path); }}}});
}

} // namespace tw
