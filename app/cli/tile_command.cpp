#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/formats/atlas/atlas.h"

#include <QFileInfo>

#include <cmath>

namespace tw::cli {
namespace {

struct TileArguments {
    TileExport request;
    QString resize;
    bool noBorder = false;
    QString atlas;
    std::optional<int> atlasSize;
    BatchOptions batch;
};

ExitCode exportAtlas(TileExport request, const TileArguments &given)
{
    if (!request.target.isEmpty())
        return reportWrongUsage(Tr::tr("--atlas names its own target, so it cannot be used with -t"));
    if (!hasEnding(given.atlas, u".png"))
        return reportWrongUsage(Tr::tr("--atlas takes the name of a PNG file, such as sheet.png"));
    request.target = given.atlas;
    const AtlasOptions options{given.atlasSize.value_or(defaultAtlasSize), given.batch.jobs};
    const auto pack = [&] {
        Progress progress;
        return writeAtlas(request, options, progress);
    };
    return runPlanned(given.batch, [&] { return Batch{{{request.target, pack}}, {}}; });
}

ExitCode exportTiles(const TileArguments &given)
{
    TileExport request = given.request;
    request.strict = given.batch.strict;
    request.render.border = !given.noBorder;
    if (!given.resize.isNull()) {
        request.render.resize = given.resize.toDouble();
        if (!std::isfinite(request.render.resize) || request.render.resize <= 0)
            return reportWrongUsage(Tr::tr("--resize takes a factor above 0, such as 0.5"));
    }
    if (!given.atlas.isNull())
        return exportAtlas(request, given);
    if (given.atlasSize)
        return reportWrongUsage(Tr::tr("--atlas-size needs --atlas"));
    if ((given.noBorder || !given.resize.isNull()) && request.target.isEmpty())
        return reportWrongUsage(Tr::tr("--resize and --no-border need a target, so that a pack's own PNGs are kept"));
    const bool several = request.inputs.size() > 1 || QFileInfo(request.inputs.first()).isDir();
    if (several && !request.target.isEmpty() && !isFolderTarget(request.target))
        return reportWrongUsage(Tr::tr("several tiles need a folder as their target: end it with a slash"));
    return runPlanned(given.batch, [&] { return planTileExport(request); });
}

} // namespace

Command tileCommand(CLI::App &program)
{
    const auto given = std::make_shared<TileArguments>();
    Command command(program, "tile", Tr::tr("Render Tile Files to PNG"),
                    "tilewright-cli tile Tiles --resize 0.5 -t small/");
    command.texts("inputs", given->request.inputs, "FILE|DIR", Tr::tr("Tile Files, or folders to search for them"))
        ->required();
    command.text("--data", given->request.dataFolder, "DIR",
                 Tr::tr("The User Data Folder (default: the nearest one above each tile)"));
    command.text("-t,--target", given->request.target, "FILE|DIR",
                 Tr::tr("Where to write (default: beside each tile)"));
    command.text("--resize", given->resize, "FACTOR", Tr::tr("Scale the finished tile; needs a target"));
    command.flag("--no-border", given->noBorder, Tr::tr("Leave the border out; needs a target"));
    command.text("--atlas", given->atlas, "FILE.png", Tr::tr("Write one sheet and its JSON instead of a PNG per tile"));
    command.integer("--atlas-size", given->atlasSize, 1, limits::imageSide,
                    Tr::tr("The largest side of a sheet; more sheets take the rest (default: 4096)"));
    command.batchOptions(given->batch);
    command.run = [given] { return exportTiles(*given); };
    return command;
}

} // namespace tw::cli
