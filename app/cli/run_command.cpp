#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/script/run_config.h"
#include "core/script/script_runner.h"

#include <QRandomGenerator>

namespace tw::cli {
namespace {

struct RunArguments {
    RunRequest request;
    RunOptions options;
    QString seed;
};

ExitCode runRequestedScripts(RunArguments &given)
{
    bool isNumber = true;
    if (given.seed.isNull())
        given.options.seed = QRandomGenerator::global()->generate64();
    else
        given.options.seed =
            given.seed.startsWith('-') ? given.seed.toLongLong(&isNumber) : given.seed.toULongLong(&isNumber);
    if (!isNumber)
        return reportWrongUsage(Tr::tr("--seed takes a whole number"));

    given.request.configFolders = {".", QCoreApplication::applicationDirPath()};
    const ScriptProgram program = loadRun(given.request);
    Status logged;
    given.options.log = [&](const QString &line) { logged = logged ? printLine(line) : logged; };
    RunReport result;
    withProgressBar([&](Progress &progress) { result = runScripts(program, given.options, progress); });
    const ExitCode code = report(result.diagnostics);
    // Batch files written for Tile Builder look for this line, so it is not translated.
    if (code == Done)
        given.options.log("...done!");
    return std::max(code, report(logged));
}

} // namespace

Command runCommand(CLI::App &program)
{
    const auto given = std::make_shared<RunArguments>();
    Command command(program, "run", Tr::tr("Run Tile Builder scripts on the Workbench"),
                    "tilewright-cli run winter --data MyTiles --dry-run");
    command.texts("scripts", given->request.scripts, "SCRIPT",
                  Tr::tr("Names of scripts in the Scripts folder (default: those in config.txt)"));
    command.text("--config", given->request.configFile, "FILE",
                 Tr::tr("The configuration file (default: config.txt here, else beside the program)"));
    command.text("--data", given->request.dataFolder, "DIR",
                 Tr::tr("The User Data Folder (default: the one in config.txt)"));
    command.flag("--dry-run", given->options.dryRun, Tr::tr("Write nothing, and print what would change"));
    command.text("--seed", given->seed, "N", Tr::tr("Make resample_elements repeatable"));
    command.jobsOption(given->options.jobs);
    command.run = [given] { return runRequestedScripts(*given); };
    return command;
}

} // namespace tw::cli
