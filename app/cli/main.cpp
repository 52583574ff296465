#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "core/base/program_exit.h"
#include "core/base/tr.h"

#include <QCoreApplication>

#include <csignal>
#include <cstdio>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

using namespace tw;
using namespace tw::cli;

namespace {

class HelpFormatter : public CLI::Formatter {
public:
    HelpFormatter() { column_width(32); }

    /// Without the "{false}" that CLI11 appends to a negating flag.
    std::string make_option_name(const CLI::Option *option, bool isPositional) const override
    {
        const std::string name = CLI::Formatter::make_option_name(option, isPositional);
        return name.substr(0, name.find('{'));
    }
};

std::vector<Command> addCommands(CLI::App &program)
{
    return {levelCommand(program), legendCommand(program),  importCommand(program), learnCommand(program),
            playCommand(program),  boardCommand(program),   tileCommand(program),   renameCommand(program),
            runCommand(program),   checkCommand(program),   initCommand(program),   buildCommand(program),
            findCommand(program),  recolorCommand(program), mergeCommand(program)};
}

void prepareStreams()
{
    // Standard error carries diagnostics only, not the chatter of image plugins.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // Into a pipe, the messages of --watch would otherwise wait for its end.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
#else
    // A closed pipe or a file-size cap is then a failed write, which is reported.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

/// Each tile of a batch needs the same few large buffers. Giving them back to the system in between costs a fifth of
/// the time.
void keepFreedMemory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

/// As CLI11 takes them: last first, without the program's name.
std::vector<std::string> reversedArguments()
{
    std::vector<std::string> arguments;
    const QStringList given = QCoreApplication::arguments();
    for (qsizetype i = given.size() - 1; i > 0; --i)
        arguments.push_back(given[i].toStdString());
    return arguments;
}

ExitCode parseAndRun()
{
    CLI::App program(Tr::tr("Converts levels, boards and tiles for 2D games.").toStdString(), "tilewright-cli");
    program.formatter(std::make_shared<HelpFormatter>());
    program.set_version_flag("--version", "tilewright-cli " TILEWRIGHT_VERSION);
    program.footer(Tr::tr("Example:").toStdString() + "\n  tilewright-cli level cave.png -t cave.json");
    program.require_subcommand(0, 1);
    program.allow_windows_style_options(false); // /maps/cave.png is a path there too
    const std::vector<Command> commands = addCommands(program);
    try {
        program.parse(reversedArguments());
    } catch (const CLI::Success &request) {
        return program.exit(request) == 0 ? Done : Failed;
    } catch (const CLI::ParseError &mistake) {
        return reportWrongUsage(QString::fromUtf8(mistake.what()));
    }
    for (const Command &command : commands) {
        if (command.parser().parsed())
            return command.run();
    }
    return reportWrongUsage(Tr::tr("a command is required"));
}

} // namespace

int main(int argc, char *argv[])
{
    prepareStreams();
    keepFreedMemory();
    const Application application(argc, argv);
    try {
        return exitWith(parseAndRun());
    } catch (const std::bad_alloc &) {
        return exitWith(report(Diagnostics{error("tilewright-cli", Tr::tr("there is not enough memory"))}));
    }
}
