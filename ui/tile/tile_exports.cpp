#include "ui/tile/tile_exports.h"

#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/project/outcomes.h"
#include "core/project/plan/tile_steps.h"
#include "core/tile/file_copies.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/settings.h"
#include "ui/shell/export/option_fields.h"
#include "ui/tile/panels/folder_field.h"
#include "ui/tile/tile_batches.h"

#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QSpinBox>

namespace tw {
namespace {

using ExportSummary = std::pair<QString, Diagnostics>;
using ExportWork = std::function<ExportSummary(Progress &)>;

QString folderOfInputs(const QStringList &inputs)
{
    return QFileInfo(inputs.first()).isDir() ? inputs.first() : commonFolder(inputs);
}

/// The rows that both kinds of export have.
struct RenderFields {
    RenderFields(QFormLayout &form, const QStringList &inputs)
    {
        form.addRow(plainLabel(QFileInfo(inputs.first()).isDir()
                                   ? Tr::tr("Export every tile in %1 as PNG.").arg(QFileInfo(inputs.first()).fileName())
                                   : Tr::tr("Export %n tile(s) as PNG.", nullptr, static_cast<int>(inputs.size()))));
        scale->setRange(0.1, 1600);
        scale->setDecimals(1);
        scale->setSuffix("%");
        scale->setValue(100);
        form.addRow(Tr::tr("Size"), scale);
        noBorder->setObjectName("noBorder");
        form.addRow(noBorder);
    }

    void applyTo(ExportOptions &options) const
    {
        options.resize = scale->value() / 100;
        options.noBorder = noBorder->isChecked();
    }

    QDoubleSpinBox *scale = new QDoubleSpinBox;
    QCheckBox *noBorder = new QCheckBox(Tr::tr("Leave the border out"));
};

ExportSummary exportEachTile(const QStringList &inputs, const ExportOrder &order, Progress &progress)
{
    const auto [diagnostics, written] = runPlan(planTiles(inputs, order), progress);
    return {progress.isCancelled() ? Tr::tr("Cancelled after exporting %n tile(s)", nullptr, written)
                                   : Tr::tr("Exported %n tile(s)", nullptr, written),
            diagnostics};
}

ExportWork askSeparateFiles(QWidget *window, const QStringList &inputs, ExportOrder order)
{
    QDialog dialog(window);
    auto *form = new QFormLayout;
    const RenderFields fields(*form, inputs);
    auto *beside = new QCheckBox(Tr::tr("Put each PNG beside its Tile File"));
    beside->setChecked(true);
    form->addRow(beside);
    auto *target =
        new FolderField(Tr::tr("Export to"),
                        setting("tile/exportFolder", joinPath(QDir::homePath(), Tr::tr("Exported Tiles"))).toString());
    form->addRow(Tr::tr("Export to"), target);
    // Altered pictures are kept apart from a pack's own.
    const auto update = [&] {
        const bool altered = fields.scale->value() != 100 || fields.noBorder->isChecked();
        beside->setEnabled(!altered);
        beside->setChecked(beside->isChecked() && !altered);
        target->setEnabled(!beside->isChecked());
    };
    QObject::connect(fields.scale, &QDoubleSpinBox::valueChanged, target, update);
    QObject::connect(fields.noBorder, &QCheckBox::toggled, target, update);
    QObject::connect(beside, &QCheckBox::toggled, target, update);
    update();
    if (!runDialog(dialog, Tr::tr("Export Tiles"), form, Tr::tr("Export")))
        return {};
    if (!beside->isChecked()) {
        const QString folder = target->folder().isEmpty() ? folderOfInputs(inputs) : target->folder();
        setSetting("tile/exportFolder", folder);
        order.target = folder + '/';
        fields.applyTo(order.options);
    }
    return [inputs, order](Progress &progress) { return exportEachTile(inputs, order, progress); };
}

ExportWork askAtlas(QWidget *window, const QStringList &inputs, ExportOrder order)
{
    QDialog dialog(window);
    auto *form = new QFormLayout;
    const RenderFields fields(*form, inputs);
    auto *sheet = new QSpinBox;
    sheet->setRange(1, limits::imageSide);
    sheet->setValue(defaultAtlasSize);
    form->addRow(Tr::tr("Largest sheet"), sheet);
    ExportOptionRows engineRows = order.format->optionRows();
    std::erase_if(engineRows, [](const ExportOption *row) { return row->key != "for" && row->key != "extrude"; });
    auto *engine = new OptionFields;
    engine->setRows(engineRows, Json::object());
    form->addRow(engine);
    form->addRow(hintLabel(Tr::tr("Tiles that do not fit go on further sheets. Each sheet gets a JSON file.")));
    if (!runDialog(dialog, Tr::tr("Export Atlas"), form, Tr::tr("Export…")))
        return {};
    fields.applyTo(order.options);
    const Json keys = engine->keys();
    for (const ExportOption *row : engineRows) {
        const std::string key = row->key.toStdString();
        if (const QString expected = keys.contains(key) ? row->set(order.options, keys.at(key)) : QString();
            !expected.isEmpty()) {
            return [refusal = error({}, row->label + ": " + expected)](Progress &) {
                return ExportSummary(Tr::tr("Nothing was exported"), {refusal});
            };
        }
    }
    order.target = askSavePath(window, Tr::tr("Export Atlas"), {fileFilter(Tr::tr("PNG picture"), {"*.png"})},
                               folderOfInputs(inputs) + "-atlas.png");
    if (order.target.isEmpty())
        return {};
    if (!hasEnding(order.target, u".png"))
        order.target += ".png";
    order.options.atlasSize = sheet->value();
    return [inputs, order](Progress &progress) {
        const Diagnostics found = runPlan(planTiles(inputs, order), progress).diagnostics;
        const QString summary = hasErrors(found) ? Tr::tr("%1 was not exported") : Tr::tr("Exported %1");
        return ExportSummary(summary.arg(QFileInfo(order.target).fileName()), found);
    };
}

} // namespace

void askTileExport(Workspace &workspace, QWidget *window, const QStringList &inputs, const QString &dataFolder,
                   TilePacking packing)
{
    const bool isAtlas = packing == TilePacking::Atlas;
    const ExportOrder order{.format = chooseFormat(formatsOf(ExportSubject::Tiles), isAtlas ? "atlas" : "png", {}),
                            .options = {.dataFolder = dataFolder}};
    const ExportWork work = isAtlas ? askAtlas(window, inputs, order) : askSeparateFiles(window, inputs, order);
    if (work && settleUnsavedTiles(workspace, window, inputs))
        workspace.jobs().start(&workspace, Tr::tr("Exporting tiles"), work, [&workspace](const ExportSummary &result) {
            workspace.report(result.first, oneMessageACause(result.second));
        });
}

} // namespace tw
