#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/project/changes/merge_images.h"

namespace tw::cli {
namespace {

struct MergeArguments {
    QString base;
    QString ours;
    QString theirs;
};

} // namespace

Command mergeCommand(CLI::App &program)
{
    const auto given = std::make_shared<MergeArguments>();
    Command command(program, "merge", Tr::tr("Merge two people's changes to a level image, as a driver for git"),
                    "git config merge.tilewright.driver \"tilewright-cli merge %O %A %B\"");
    command.text("base", given->base, "BASE", Tr::tr("The image that both started from"))->required();
    command.text("ours", given->ours, "OURS", Tr::tr("Our version, which the result replaces"))->required();
    command.text("theirs", given->theirs, "THEIRS", Tr::tr("Their version"))->required();
    command.run = [given] { return report(mergeImageFiles(given->base, given->ours, given->theirs)); };
    return command;
}

} // namespace tw::cli
