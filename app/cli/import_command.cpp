#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/legend/legend_file.h"
#include "core/level/text/level_import.h"

#include <QFileInfo>

namespace tw::cli {
namespace {

struct ImportArguments {
    QString level;
    QString legend;
    QString target;
    bool force = false;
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
    const Result<CellImage> level =
        importLevel(arguments.level, Matcher(*legend), warnings, format == ImageFormat::Gif);
    TW_TRY(level);
    const Result<QByteArray> bytes = encodeCellImage(*level, *format, target);
    TW_TRY(bytes);
    return writeFile(target, *bytes);
}

} // namespace

Command importCommand(CLI::App &program)
{
    const auto arguments = std::make_shared<ImportArguments>();
    Command command(program, "import", Tr::tr("Turn level JSON back into an image"),
                    "tilewright-cli import cave.json -c legend.json -t cave.png");
    command.text("level", arguments->level, "LEVEL.json", Tr::tr("The level to read"))->required();
    command.text("-c,--config", arguments->legend, "LEGEND", Tr::tr("The legend that gives the colours"))->required();
    command.text("-t,--target", arguments->target, "IMAGE", Tr::tr("The image to write"))->required();
    command.flag("--force", arguments->force, Tr::tr("Replace the target if it exists"));

    command.run = [arguments] {
        Diagnostics warnings;
        const Status written = importToImage(*arguments, warnings);
        report(warnings);
        return report(written);
    };
    return command;
}

} // namespace tw::cli
