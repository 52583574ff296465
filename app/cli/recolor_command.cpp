#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/project/changes/recolor.h"
#include "core/project/implicit_project.h"

namespace tw::cli {
namespace {

struct RecolorArguments {
    QString entry;
    QString color;
    bool dryRun = false;
};

Status recolorProject(const RecolorArguments &given, const ColorKey &color, Diagnostics &warnings)
{
    const Result<Project> project = projectAround(".", warnings);
    TW_TRY(project);
    Result<std::vector<FileContent>> files;
    withProgressBar(
        [&](Progress &progress) { files = recoloredFiles(*project, given.entry, color, warnings, progress); });
    TW_TRY(files);
    if (!given.dryRun)
        TW_TRY(writeFilesTogether(*files));
    for (const FileContent &file : *files)
        TW_TRY(printLine(
            (given.dryRun ? Tr::tr("Would change %1") : Tr::tr("Changed %1")).arg(project->stored(file.path))));
    return {};
}

} // namespace

Command recolorCommand(CLI::App &program)
{
    const auto given = std::make_shared<RecolorArguments>();
    Command command(program, "recolor", Tr::tr("Change an entry's colour in its legend and in every level"),
                    "tilewright-cli recolor ff0000 ff8800");
    command.text("old", given->entry, "OLD", Tr::tr("The entry's colour or name"))->required();
    command.text("new", given->color, "NEW", Tr::tr("Its new colour, as rrggbb or rrggbbaa"))->required();
    command.flag("--dry-run", given->dryRun, Tr::tr("Only list the files that would change"));
    command.run = [given] {
        const std::optional<ColorKey> color = ColorKey::parse(given->color);
        if (!color || color->isIndex() || color->isRange() || color->kind == ColorKey::Kind::Transparent)
            return reportWrongUsage(Tr::tr("\"%1\" is not a colour such as ff8800").arg(given->color));
        Diagnostics met;
        if (const Status done = recolorProject(*given, *color, met); !done)
            met.push_back(done.error());
        return report(met);
    };
    return command;
}

} // namespace tw::cli
