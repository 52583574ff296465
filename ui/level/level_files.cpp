#include "ui/level/level_files.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/source_files.h"
#include "core/legend/forms/legend_file.h"
#include "core/level/text/level_import.h"
#include "core/project/plan/level_steps.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/document/workspace.h"
#include "ui/legend/legend_switch.h"
#include "ui/level/document/legend_choice.h"
#include "ui/level/panels/level_dialogs.h"

#include "core/level/file/level_file.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>

namespace tw {
namespace {

/// Asks how and where to write a folder's levels; false on Cancel.
bool askFolderOutput(QWidget *parent, const QString &folder, ExportOrder &order)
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
        order.options.order = LevelOrder::Natural;
    if (output->currentIndex() == 0) {
        order.target = askSavePath(parent, dialog.windowTitle(), {fileFilter("JSON", {"*.json"})},
                                   joinPath(folder, "levels.json"));
        return !order.target.isEmpty();
    }
    order.format = formats[output->currentIndex() - 1];
    order.target = askFolder(parent, Tr::tr("Folder to Write To"), folder);
    return !order.target.isEmpty();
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
    Status written = checkNotAnInput(target, sourceFilesOf(document.loaded()));
    if (written)
        written = checkLegendForm(target);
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
    const QString folder = askFolder(parent, Tr::tr("Folder of Levels"),
                                     active && !active->isUntitled() ? QFileInfo(active->path()).path() : QString());
    if (folder.isEmpty())
        return;
    Outcome listing;
    const std::vector<ListedLevel> levels = levelsInFolder(folder, LevelLoader(), listing);
    const QString firstImage = levels.empty() ? joinPath(folder, "img.png") : levels.front().path;
    ExportOrder order{.format = levelFormats().front()};
    // Each level has its own legend, unless the user chose one for this folder or there is none.
    if (levels.empty() || !isLevelFile(firstImage)) {
        const std::shared_ptr<LegendDocument> legend = legendForFile(parent, workspace, firstImage);
        if (!legend)
            return;
        if (canonicalPath(findLevelLegend(firstImage).value_or(QString())) != canonicalPath(legend->path()))
            order.options.legendPath = legend->path();
    }
    if (!askFolderOutput(parent, folder, order))
        return;
    const QString name = QFileInfo(folder).fileName();
    workspace.jobs().start(
        &workspace, Tr::tr("Exporting %1").arg(name),
        [folder, order](Progress &progress) {
            Diagnostics diagnostics = runPlan(planLevelFolder(folder, order), progress).diagnostics;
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
