#include "app/cli/commands.h"
#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_file.h"
#include "core/legend/proposal.h"
#include "core/level/cells/cell_image.h"
#include "core/level/file/layered_level.h"
#include "core/level/file/load_level.h"
#include "core/level/meaning/census.h"

#include <QFileInfo>

namespace tw::cli {
namespace {

struct LegendArguments {
    QStringList images;
    QString legend;
    QString target;
    bool force = false;
};

Status checkLegendTarget(const LegendArguments &arguments)
{
    const QString &target = arguments.target;
    if (target.isEmpty())
        return {};
    TW_TRY(checkNotAnInput(target, arguments.images));
    TW_TRY(checkLegendForm(target));
    if (isReadOnlyLegend(arguments.legend))
        TW_TRY(checkNotAnInput(target, {arguments.legend}));
    const bool updatesItself = !arguments.legend.isEmpty() && canonicalPath(target) == canonicalPath(arguments.legend);
    if (QFileInfo::exists(target) && !updatesItself && !arguments.force)
        return fail(target, Tr::tr("this file exists"), Tr::tr("use --force to replace it"));
    return {};
}

Result<Legend> proposeForImages(const LegendArguments &arguments, Diagnostics &warnings)
{
    const Result<Legend> start = arguments.legend.isEmpty() ? Legend() : readLegend(arguments.legend, warnings);
    TW_TRY(start);
    // With lines of this length, a longer legend could not be read back.
    constexpr qsizetype mostColors = limits::textBytes / 34;
    LegendProposal proposal(*start);
    for (const QString &image : arguments.images) {
        const Result<Level> stack = readLevelStack(image);
        TW_TRY(stack);
        for (const LayerId id : stack->cellLayers()) {
            const Result<CellImage> layer = readLayerImage(*stack->layer(id)->as<CellLayer>(), start->scale, warnings);
            TW_TRY(layer);
            forEachSampleCount(layer->cells, [&](Sample sample, int cells) {
                // Most of an upper layer is empty, which needs no entry.
                const bool isGap = stack->layers.size() > 1 && qAlpha(layer->info.colorOf(sample)) == 0;
                if (!isGap && proposal.newColorCount() <= mostColors)
                    proposal.add(layer->info, sample, cells);
            });
        }
        if (proposal.newColorCount() > mostColors)
            return fail(image, Tr::tr("there are more colours than the limit of %1 for a legend").arg(mostColors));
    }
    return proposal.legend();
}

Status writeProposal(const LegendArguments &arguments, Diagnostics &warnings)
{
    TW_TRY(checkLegendTarget(arguments));
    const Result<Legend> legend = proposeForImages(arguments, warnings);
    TW_TRY(legend);
    const QByteArray text = legendText(*legend, arguments.target, warnings);
    return writeResult(arguments.target, [&](ByteSink &sink) { return sink.write(text); });
}

} // namespace

Command legendCommand(CLI::App &program)
{
    const auto arguments = std::make_shared<LegendArguments>();
    Command command(program, "legend", Tr::tr("Propose a legend for images, or convert one"),
                    "tilewright-cli legend cave.png -t legend.json");
    command.texts("images", arguments->images, "IMAGE", Tr::tr("The images whose colours it lists"));
    command.text("-c,--config", arguments->legend, "LEGEND", Tr::tr("A legend to start from"));
    command.text("-t,--target", arguments->target, "FILE",
                 Tr::tr("A .json, .php or .gpl file to write (default: JSON on standard output)"));
    command.flag("--force", arguments->force, Tr::tr("Replace the target if it exists"));

    command.run = [arguments] {
        if (arguments->images.isEmpty() && arguments->legend.isEmpty())
            return reportWrongUsage(Tr::tr("name an image, or a legend with -c"));
        if (isFolderTarget(arguments->target))
            arguments->target = joinPath(arguments->target, "legend.json");
        Diagnostics warnings;
        const Status written = writeProposal(*arguments, warnings);
        report(warnings);
        return report(written);
    };
    return command;
}

} // namespace tw::cli
