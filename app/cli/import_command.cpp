#include "app/cli/commands.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/import/importers.h"
#include "core/formats/source_files.h"
#include "core/image/image_reader.h"
#include "core/legend/forms/legend_file.h"
#include "core/level/text/level_import.h"

#include <QFileInfo>

namespace tw::cli {
namespace {

struct ImportArguments {
    QString level;
    QString legend;
    QString target;
    bool force = false;
    bool strict = false;
};

Status importToImage(const ImportArguments &arguments, Diagnostics &warnings)
{
    const QString &target = arguments.target;
    const std::optional<ImageFormat> format = formatOfExtension(target);
    TW_TRY(checkNotAnInput(target, {arguments.level, arguments.legend}));
    if (!format)
        return fail(target, Tr::tr("this is not the name of an image"), Tr::tr("end it in .png"));
    if (QFileInfo::exists(target) && !arguments.force)
        return fail(target, Tr::tr("this file exists"), Tr::tr("use --force to replace it"));
    const Result<Legend> legend = readLegend(arguments.legend, warnings);
    TW_TRY(legend);
    TW_TRY(checkNotAnInput(target, filesNamedBy(*legend)));
    const Result<CellImage> level =
        importLevel(arguments.level, Matcher(*legend), warnings, format == ImageFormat::Gif);
    TW_TRY(level);
    const Result<QByteArray> bytes = encodeCellImage(*level, *format, target);
    TW_TRY(bytes);
    return stopsOutput(warnings, arguments.strict) ? Status() : writeFile(target, *bytes);
}

ExitCode importToProject(const Importer &importer, const ImportArguments &arguments)
{
    if (!arguments.legend.isEmpty())
        return reportWrongUsage(Tr::tr("--config is only for level JSON"));
    ImportReport imported;
    withProgressBar([&](Progress &progress) {
        imported =
            importProject(importer, arguments.level, arguments.target, {arguments.force, arguments.strict}, progress);
    });
    return report(imported.diagnostics, arguments.strict);
}

ExitCode runImport(const ImportArguments &arguments)
{
    if (const Importer *importer = importerOf(arguments.level))
        return importToProject(*importer, arguments);
    if (arguments.legend.isEmpty() && !isFolderTarget(arguments.target) && formatOfExtension(arguments.target))
        return reportWrongUsage(Tr::tr("--config is required for level JSON"));
    if (arguments.legend.isEmpty())
        return report(Diagnostics{unknownImportError(arguments.level)});
    Diagnostics warnings;
    const Status written = importToImage(arguments, warnings);
    const ExitCode warned = report(warnings, arguments.strict);
    return written ? warned : report(written);
}

} // namespace

Command importCommand(CLI::App &program)
{
    const auto arguments = std::make_shared<ImportArguments>();
    Command command(program, "import",
                    Tr::tr("Make a project of a Tiled, LDtk, Aseprite or OpenRaster file, or an image of level JSON"),
                    "tilewright-cli import town.tmx -t town/");
    command.text("level", arguments->level, "FILE", Tr::tr("The map, world, project or level JSON to read"))
        ->required();
    command.text("-c,--config", arguments->legend, "LEGEND",
                 Tr::tr("For level JSON, the legend that gives the colours"));
    command
        .text("-t,--target", arguments->target, "TARGET",
              Tr::tr("The folder of the new project; for level JSON, the image"))
        ->required();
    command.flag("--force", arguments->force, Tr::tr("Write into a folder that is not empty, or replace the image"));
    command.strictFlag(arguments->strict);
    command.run = [arguments] { return runImport(*arguments); };
    return command;
}

} // namespace tw::cli
