#include "app/cli/commands.h"
#include "app/cli/export_flags.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/project/plan/tile_steps.h"

#include <QFileInfo>

namespace tw::cli {
namespace {

struct TileArguments {
    QStringList inputs;
    QString atlas;
    ExportFlags flags;
};

/// Returns the mistake in usage, if there is one.
QString completeTileArguments(TileArguments &given)
{
    QString &target = given.flags.order.target;
    const ExportOptions &options = given.flags.order.options;
    if (!given.atlas.isNull()) {
        if (!target.isEmpty())
            return Tr::tr("--atlas names its own target, so it cannot be used with -t");
        if (!hasEnding(given.atlas, u".png"))
            return Tr::tr("--atlas takes the name of a PNG file, such as sheet.png");
        target = given.atlas;
        given.flags.format = "atlas";
    } else if (options.atlasSize) {
        return Tr::tr("--atlas-size needs --atlas");
    } else if ((options.noBorder || options.resize) && target.isEmpty()) {
        return Tr::tr("--resize and --no-border need a target, so that a pack's own PNGs are kept");
    } else if ((given.inputs.size() > 1 || QFileInfo(given.inputs.first()).isDir()) && !target.isEmpty() &&
               !isFolderTarget(target)) {
        return Tr::tr("several tiles need a folder as their target: end it with a slash");
    }
    return given.flags.complete(ExportSubject::Tiles);
}

} // namespace

Command tileCommand(CLI::App &program)
{
    const auto given = std::make_shared<TileArguments>();
    Command command(program, "tile", Tr::tr("Render Tile Files to PNG"),
                    "tilewright-cli tile Tiles --resize 0.5 -t small/");
    command.texts("inputs", given->inputs, "FILE|DIR", Tr::tr("Tile Files, or folders to search for them"))->required();
    command.text("-t,--target", given->flags.order.target, "FILE|DIR",
                 Tr::tr("Where to write (default: beside each tile)"));
    command.text("--atlas", given->atlas, "FILE.png", Tr::tr("Write one sheet and its JSON instead of a PNG per tile"));
    given->flags.addOptionsTo(command, ExportSubject::Tiles);
    command.run = [given] {
        if (const QString mistake = completeTileArguments(*given); !mistake.isEmpty())
            return reportWrongUsage(mistake);
        return runPlanned(given->flags.batch, [&] { return planTiles(given->inputs, given->flags.freshOrder()); });
    };
    return command;
}

} // namespace tw::cli
