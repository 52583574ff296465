#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/project/check.h"

namespace tw::cli {
namespace {

struct CheckArguments {
    CheckRequest request;
    bool strict = false;
};

} // namespace

Command checkCommand(CLI::App &program)
{
    const auto given = std::make_shared<CheckArguments>();
    Command command(program, "check", Tr::tr("List the problems of levels, legends, boards, Tile Files and scripts"),
                    "tilewright-cli check maps tiles --strict");
    command.texts("paths", given->request.paths, "PATH", Tr::tr("Files, or folders to search"))->required();
    command.text("-c,--config", given->request.legend, "LEGEND",
                 Tr::tr("The legend of every level and board (default: their own)"));
    command.text("--data", given->request.dataFolder, "DIR",
                 Tr::tr("The User Data Folder (default: the nearest one above each file)"));
    command.jobsOption(given->request.jobs);
    command.strictFlag(given->strict);
    command.run = [given] {
        Diagnostics problems;
        withProgressBar([&](Progress &progress) { problems = checkPaths(given->request, progress); });
        return report(problems, given->strict);
    };
    return command;
}

} // namespace tw::cli
