#include "app/cli/commands.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/script/art_mentions.h"
#include "core/tile/data_folder.h"

#include <QDir>
#include <QFileInfo>

namespace tw::cli {
namespace {

struct RenameArguments {
    QString from;
    QString to;
    QString dataFolder;
    bool dryRun = false;
};

/// A shell completes paths from the working folder, so those are taken too.
QString pathInDataFolder(const QString &given, const QString &dataFolder)
{
    const QString first = QString(given).replace('\\', '/').section('/', 0, 0);
    const bool startsThere = QStringList{"Elements", "Grounds", "Borders"}.contains(first, Qt::CaseInsensitive);
    if (startsThere || !isInsideFolder(QFileInfo(given).path(), dataFolder))
        return given;
    const QFileInfo place(QDir::cleanPath(given));
    return QDir(canonicalPath(dataFolder)).relativeFilePath(joinPath(canonicalPath(place.path()), place.fileName()));
}

Status renameAndList(const RenameArguments &arguments)
{
    const QString data =
        arguments.dataFolder.isEmpty() ? findDataFolder(QFileInfo(arguments.from).path()) : arguments.dataFolder;
    if (data.isEmpty())
        return fail(arguments.from, Tr::tr("could not find the User Data Folder"), Tr::tr("name it with --data"));
    const Result<ArtRename> rename =
        planArtRename(data, pathInDataFolder(arguments.from, data), pathInDataFolder(arguments.to, data));
    TW_TRY(rename);
    if (!arguments.dryRun)
        TW_TRY(applyArtRename(*rename));
    QStringList lines{(arguments.dryRun ? Tr::tr("would move %1 to %2") : Tr::tr("moved %1 to %2"))
                          .arg(QDir::toNativeSeparators(rename->from.path), QDir::toNativeSeparators(rename->to.path))};
    for (const FileContent &tile : rename->tiles)
        lines << (arguments.dryRun ? Tr::tr("would save %1") : Tr::tr("saved %1"))
                     .arg(QDir::toNativeSeparators(tile.path));
    const Diagnostics scripts = scriptLinesNaming(data, rename->from);
    for (const Diagnostic &script : scripts)
        lines << Tr::tr("still named in %1").arg(QDir::toNativeSeparators(script.file));
    lines.removeDuplicates();
    TW_TRY(printLine(lines.join('\n')));
    report(scripts);
    return {};
}

} // namespace

Command renameCommand(CLI::App &program)
{
    const auto arguments = std::make_shared<RenameArguments>();
    Command command(program, "rename", Tr::tr("Rename or move art, and mend the tiles that use it"),
                    "tilewright-cli rename Elements/Meadow/pines Elements/Meadow/firs --data MyTiles");
    command
        .text("old", arguments->from, "OLD", Tr::tr("A picture or a group's folder, as a path in the User Data Folder"))
        ->required();
    command.text("new", arguments->to, "NEW", Tr::tr("Its new path"))->required();
    command.text("--data", arguments->dataFolder, "DIR",
                 Tr::tr("The User Data Folder (default: the nearest one above OLD)"));
    command.flag("--dry-run", arguments->dryRun, Tr::tr("Write nothing, and print what would change"));
    command.run = [arguments] { return report(renameAndList(*arguments)); };
    return command;
}

} // namespace tw::cli
