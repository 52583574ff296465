#include "ui/level/level_files.h"

#include "core/base/file_io.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "core/legend/legend_file.h"
#include "core/level/text/level_import.h"
#include "core/project/level_batch.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/document/workspace.h"
#include "ui/legend/legend_switch.h"
#include "ui/level/document/legend_choice.h"
#include "ui/level/panels/level_dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>

namespace tw {
namespace {

/// Asks how and where to write a folder's levels; false on Cancel.
bool askFolderOutput(QWidget *parent, LevelRequest &request)
{
    QDialog dialog(parent);
    auto *form = new QFormLayout;
    auto *output = new QComboBox;
    output->setObjectName("output");
    output->addItem(Tr::tr("One JSON array of all levels"));
    const ExportFormats formats = levelFormats();
    for (const ExportFormat *format : formats)
        output->addItem(Tr::tr("A file for each level: %1").arg(format->name()));
    auto *natural = new QCheckBox(Tr::tr("Order numbers by value: level2 before level10"));
    natural->setObjectName("natural");
    QObject::connect(output, &QComboBox::currentIndexChanged, natural,
                     [natural](int index) { natural->setEnabled(index == 0); });
    form->addRow(Tr::tr("&Write"), output);
    form->addRow(natural);
    form->addRow(hintLabel(Tr::tr("Levels and their legend are read as they were last saved.")));
    if (!runDialog(dialog, Tr::tr("Export a Folder of Levels"), form, Tr::tr("Export…")))
        return false;

    if (natural->isChecked())
        request.order = LevelOrder::Natural;
    if (output->currentIndex() == 0) {
        request.target = askSavePath(parent, dialog.windowTitle(), {fileFilter("JSON", {"*.json"})},
                                     joinPath(request.folder, "levels.json"));
        return !request.target.isEmpty();
    }
    if (const ExportFormat *format = formats[output->currentIndex() - 1]; format != formats.front())
        request.output = {format->extension, [format](const LoadedLevel &level, const QString &target) {
                              Progress progress;
                              return exportLevel(level, *format, {.target = target}, progress);
                          }};
    request.target = askFolder(parent, Tr::tr("Folder to Write To"), request.folder);
    return !request.target.isEmpty();
}

/// The legend found for `file` if there is one, else the user's choice.
std::shared_ptr<LegendDocument> legendForFile(QWidget *parent, Workspace &workspace, const QString &file)
{
    if (const QString path = legendPathFor(file); !path.isEmpty()) {
        const Result<std::shared_ptr<LegendDocument>> found = LegendDocument::open(workspace, path);
        if (!found)
            workspace.notices().show(Notice::of("chosen legend", found.error()));
        return found.value_or(nullptr);
    }
    return askLegend(parent, workspace, workspace.notices(), QFileInfo(file).path());
}

} // namespace

void chooseOtherLegend(QWidget *parent, LevelDocument &document)
{
    const std::shared_ptr<LegendDocument> legend =
        askLegend(parent, document.workspace(), document.notices(),
                  document.isUntitled() ? QString() : QFileInfo(document.path()).path());
    const std::shared_ptr<LegendDocument> current = document.legends().ofLevel().document();
    if (legend && legend != current)
        leaveLegend(parent, document, current, [&] { document.legends().use(legend); });
}

void exportLegendOf(QWidget *parent, LevelDocument &document)
{
    const QStringList filters{fileFilter(Tr::tr("Palette for GIMP, Krita and Aseprite"), {"*.gpl"}),
                              fileFilter(Tr::tr("img2level configuration"), {"*.php"}),
                              fileFilter(Tr::tr("Legend"), {"*.json"})};
    const QString folder = document.isUntitled() ? QString() : QFileInfo(document.path()).path();
    const QString target = askSavePath(parent, Tr::tr("Export Legend"), filters, joinPath(folder, "legend.gpl"));
    if (target.isEmpty())
        return;
    Diagnostics diagnostics;
    Status written = checkNotAnInput(target, {document.path(), document.legendDocument()->path()});
    if (written && isPhpLegend(target) && QFileInfo::exists(target))
        written = fail(target, Tr::tr("a PHP file is never overwritten"), Tr::tr("choose a new name"));
    if (written)
        written = writeFile(target, legendText(document.legend(), target, diagnostics));
    if (written)
        document.workspace().report(Tr::tr("Exported %1").arg(QFileInfo(target).fileName()), diagnostics);
    else
        document.notices().show(Notice::of("export", written.error()));
}

void importLevelJson(Workspace &workspace, QWidget *parent)
{
    const QString path = askOpenPath(parent, Tr::tr("Import Level JSON"), {fileFilter("JSON", {"*.json"})});
    const std::shared_ptr<LegendDocument> legend = path.isEmpty() ? nullptr : legendForFile(parent, workspace, path);
    if (!legend)
        return;
    const std::shared_ptr<const Matcher> matcher = legend->matcher();
    Diagnostics warnings;
    const Result<CellImage> level = workspace.jobs().wait(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()),
                                                          [&] { return importLevel(path, *matcher, warnings); });
    if (!level) {
        workspace.notices().show(Notice::of("import", level.error()));
        return;
    }
    workspace.notices().close("import");
    const auto document = std::make_shared<LevelDocument>(workspace, QString(), Level::ofImage(*level), legend);
    document->markDiffering({}, {});
    for (const Diagnostic &each : warnings)
        document->notices().show(Notice::of(each.cause, each));
    workspace.show(document);
}

void exportLevelFolder(Workspace &workspace, QWidget *parent)
{
    const auto active = std::dynamic_pointer_cast<LevelDocument>(workspace.activeDocument());
    LevelRequest request;
    request.folder = askFolder(parent, Tr::tr("Folder of Levels"),
                               active && !active->isUntitled() ? QFileInfo(active->path()).path() : QString());
    if (request.folder.isEmpty())
        return;
    const QString firstImage = listLevelImages(request.folder).value(0, joinPath(request.folder, "img.png"));
    const std::shared_ptr<LegendDocument> legend = legendForFile(parent, workspace, firstImage);
    if (!legend || !askFolderOutput(parent, request))
        return;
    request.legendPath = legend->path();
    const QString name = QFileInfo(request.folder).fileName();
    workspace.jobs().start(
        &workspace, Tr::tr("Exporting %1").arg(name),
        [request](Progress &progress) {
            Diagnostics diagnostics = runBatch(planLevels(request), progress).diagnostics;
            if (const Status finished = progress.check(); !finished)
                diagnostics.push_back(finished.error());
            return diagnostics;
        },
        [&workspace, name](const Diagnostics &diagnostics) {
            workspace.report((hasErrors(diagnostics) ? Tr::tr("Not every level of %1 was exported")
                                                     : Tr::tr("Exported the levels of %1"))
                                 .arg(name),
                             diagnostics);
        });
}

} // namespace tw
