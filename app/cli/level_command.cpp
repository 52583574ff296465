#include "app/cli/commands.h"
#include "app/cli/export_flags.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/project/plan/level_steps.h"

namespace tw::cli {
namespace {

struct LevelArguments {
    QString level;
    QString file;
    QString folder;
    ExportFlags flags;
};

/// Returns the mistake in usage, if there is one.
QString completeLevelArguments(LevelArguments &given)
{
    if (!given.level.isEmpty() && !given.file.isEmpty())
        return Tr::tr("name one image, or a folder with -d");
    if (given.level.isEmpty())
        given.level = given.file.isEmpty() ? "img.png" : given.file;
    if (QString mistake = given.flags.complete(ExportSubject::Levels); !mistake.isEmpty())
        return mistake;
    const ExportOrder &order = given.flags.order;
    if (isFolderTarget(order.target))
        return {};
    const bool isJson = order.format->id == "json";
    if (isJson && given.flags.format.isEmpty() && formatOfExtension(order.target))
        return Tr::tr("a picture of a level is written as PNG: end the target in .png");
    if (!isJson && !given.folder.isEmpty())
        return Tr::tr("with -d, the %1 format needs a folder as its target: end it with a slash").arg(order.format->id);
    return {};
}

} // namespace

Command levelCommand(CLI::App &program)
{
    const auto given = std::make_shared<LevelArguments>();
    Command command(program, "level", Tr::tr("Convert a colour-coded image or a level file"),
                    "tilewright-cli level cave.png -c legend.json -t cave.json");
    command.text("image", given->level, "IMAGE|NAME.level.json", Tr::tr("The level to convert (default: img.png)"));
    command.text("-f,--file", given->file, "IMAGE", Tr::tr("The same, as img2level takes it"));
    command.text("-d,--dir", given->folder, "DIR", Tr::tr("Convert every level in a folder"));
    command.text("-t,--target", given->flags.order.target, "FILE|DIR",
                 Tr::tr("Where to write (default: standard output)"));
    given->flags.addFormatTo(command, ExportSubject::Levels);
    given->flags.addOptionsTo(command, ExportSubject::Levels);
    command.run = [given] {
        if (const QString mistake = completeLevelArguments(*given); !mistake.isEmpty())
            return reportWrongUsage(mistake);
        return runPlanned(given->flags.batch, [&] {
            const ExportOrder order = given->flags.freshOrder();
            return given->folder.isEmpty() ? planLevel(given->level, order) : planLevelFolder(given->folder, order);
        });
    };
    return command;
}

} // namespace tw::cli
