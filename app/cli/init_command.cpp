#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/project/implicit_project.h"
#include "core/project/project_contents.h"

#include <QDir>

#include <algorithm>

namespace tw::cli {
namespace {

ExitCode initFolder(const QString &folder)
{
    const Result<Project> project = initProject(folder);
    if (!project)
        return report(Diagnostics{project.error()});
    const ProjectContents contents = listProject(*project);
    Diagnostics toMend = contents.outcome.diagnostics;
    for (Diagnostic &each : toMend)
        each.severity = std::min(each.severity, Severity::Warning);
    report(toMend);
    const auto count = [](const auto &list) { return static_cast<int>(list.size()); };
    return report(printLine(Tr::tr("Wrote %1, with %2, %3 and %4. \"tilewright-cli build\" exports to export/.")
                                .arg(QDir::toNativeSeparators(project->path),
                                     Tr::tr("%n level(s)", nullptr, count(contents.levels)),
                                     Tr::tr("%n board(s)", nullptr, count(contents.boards)),
                                     Tr::tr("%n tile(s)", nullptr, count(contents.tiles)))));
}

} // namespace

Command initCommand(CLI::App &program)
{
    const auto folder = std::make_shared<QString>(".");
    Command command(program, "init", Tr::tr("Make a folder a project"), "tilewright-cli init my-game");
    command.text("folder", *folder, "DIR", Tr::tr("The folder to look through (default: the working folder)"));
    command.run = [folder] { return initFolder(*folder); };
    return command;
}

} // namespace tw::cli
