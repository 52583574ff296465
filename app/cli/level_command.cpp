#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "core/image/image_reader.h"
#include "core/project/level_batch.h"

namespace tw::cli {
namespace {

struct LevelArguments {
    LevelRequest request;
    BatchOptions batch;
    QString image;
    QString format;
    QString scale;
    QString sort;
};

/// Returns the mistake in usage, if there is one.
QString chooseLevelFormat(const QString &name, LevelRequest &request)
{
    const ExportFormat *format = chooseFormat(levelFormats(), name, request.target);
    if (!format)
        return unknownFormatMessage(levelFormats(), name);
    const bool namesImage = formatOfExtension(request.target) && !isFolderTarget(request.target);
    if (format == levelFormats().front() && name.isEmpty() && namesImage)
        return Tr::tr("a picture of a level is written as PNG: end the target in .png");
    if (format == levelFormats().front())
        return {};
    if (!request.folder.isEmpty() && !isFolderTarget(request.target))
        return Tr::tr("with -d, the %1 format needs a folder as its target: end it with a slash")
            .arg(format->extension);
    if (!format->sideFiles.isEmpty() && request.target.isEmpty())
        return Tr::tr("the %1 format needs a target, since its images go beside it").arg(format->extension);

    const ExportRequest common{.options = {.pretty = request.pretty}, .strict = request.strict, .deliver = writeResult};
    request.output = {format->extension, [format, common](const LoadedLevel &level, const QString &target) {
                          ExportRequest each = common;
                          each.target = target;
                          Progress progress;
                          return exportLevel(level, *format, each, progress);
                      }};
    return {};
}

/// Fills in what the request takes from flags given as text. Returns the mistake in usage, if there is one.
QString completeLevelRequest(LevelArguments &arguments)
{
    LevelRequest &request = arguments.request;
    if (!arguments.image.isEmpty() && !request.image.isEmpty())
        return Tr::tr("name one image, or a folder with -d");
    if (request.image.isEmpty())
        request.image = arguments.image.isEmpty() ? "img.png" : arguments.image;

    if (arguments.scale.toLower() == "auto") {
        request.overrides.scale = autoScale;
    } else if (!arguments.scale.isEmpty()) {
        request.overrides.scale = arguments.scale.toInt();
        if (request.overrides.scale < 1 || request.overrides.scale > limits::imageSide)
            return Tr::tr("--scale takes \"auto\" or a whole number from 1 to %1").arg(limits::imageSide);
    }
    if (!arguments.sort.isEmpty())
        request.order = arguments.sort.toLower() == "natural" ? LevelOrder::Natural : LevelOrder::Name;

    request.strict = arguments.batch.strict;
    request.jobs = arguments.batch.jobs;
    request.deliver = writeResult;
    return chooseLevelFormat(arguments.format, request);
}

} // namespace

Command levelCommand(CLI::App &program)
{
    const auto arguments = std::make_shared<LevelArguments>();
    LevelRequest &request = arguments->request;
    Command command(program, "level", Tr::tr("Convert a colour-coded image to a level"),
                    "tilewright-cli level cave.png -c legend.json -t cave.json");
    command.text("image", arguments->image, "IMAGE", Tr::tr("The image to convert (default: img.png)"));
    command.text("-f,--file", request.image, "IMAGE", Tr::tr("The same, as img2level takes it"));
    command.text("-d,--dir", request.folder, "DIR", Tr::tr("Convert every image in a folder"));
    command.text("-c,--config", request.legendPath, "LEGEND",
                 Tr::tr("The legend (default: legend.json beside the image, or config.php)"));
    command.text("-t,--target", request.target, "FILE|DIR", Tr::tr("Where to write (default: standard output)"));
    command.text("--format", arguments->format, "FORMAT",
                 Tr::tr("json, csv, tmj, tmx, ldtk or png (default: by the target's extension, else json)"));
    command.text("--scale", arguments->scale, "N|auto", Tr::tr("The image has N x N pixels a cell"));
    command.integer("--tolerance", request.overrides.tolerance, 0, 255,
                    Tr::tr("Match colours that differ by up to N in each channel"));
    command.flag("--flip-y,!--no-flip-y", request.overrides.flipY, Tr::tr("Count rows from the bottom"));
    command.integer("--tile-size", request.overrides.tileSize, 1, limits::imageSide,
                    Tr::tr("Scale Tile Files to N pixels wide"));
    command.text("--sort", arguments->sort, "name|natural", Tr::tr("The order of a folder's levels"))
        ->check(CLI::IsMember({"name", "natural"}, CLI::ignore_case).description(""));
    command.flag("--pretty", request.pretty, Tr::tr("Indent the JSON"));
    command.batchOptions(arguments->batch);

    command.run = [arguments] {
        if (const QString mistake = completeLevelRequest(*arguments); !mistake.isEmpty())
            return reportWrongUsage(mistake);
        return runPlanned(arguments->batch, [&] { return planLevels(arguments->request); });
    };
    return command;
}

} // namespace tw::cli
