#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/project/changes/find_uses.h"
#include "core/project/implicit_project.h"

namespace tw::cli {
namespace {

ExitCode printUses(const QString &what)
{
    if (what.isEmpty())
        return reportWrongUsage(Tr::tr("say what to find"));
    Diagnostics met;
    const Result<Project> project = projectAround(".", met);
    if (!project)
        return report(Diagnostics{project.error()});
    std::vector<FileUses> uses;
    withProgressBar([&](Progress &progress) { uses = findUses(*project, what, met, progress); });
    if (uses.empty())
        met.push_back(note("tilewright-cli", Tr::tr("no level, board or tile uses \"%1\"").arg(what)));
    report(met);
    QStringList lines;
    for (const FileUses &file : uses)
        lines << project->stored(file.path) + '\t' + QString::number(file.count);
    return uses.empty() ? Failed : report(printLine(lines.join('\n')));
}

} // namespace

Command findCommand(CLI::App &program)
{
    const auto what = std::make_shared<QString>();
    Command command(program, "find", Tr::tr("List the levels, boards and tiles of a project that use something"),
                    "tilewright-cli find Lava");
    command.text("what", *what, "WHAT", Tr::tr("An entry's name or key, an object type, or the path of a sprite"))
        ->required();
    command.run = [what] { return printUses(*what); };
    return command;
}

} // namespace tw::cli
