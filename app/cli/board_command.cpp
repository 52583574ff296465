#include "app/cli/commands.h"
#include "app/cli/export_flags.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/board/board_options.h"
#include "core/project/plan/board_steps.h"

namespace tw::cli {
namespace {

struct BoardArguments {
    QString input;
    ExportFlags flags;
};

/// Returns the mistake in usage, if there is one.
QString completeBoardArguments(BoardArguments &given)
{
    const ExportOptions &options = given.flags.order.options;
    BoardOptions flagged;
    for (const auto &[key, value] : options.boardKeys.items())
        setBoardOption(flagged, QString::fromStdString(key), value);
    if (flagged.route == RouteKind::Order && !flagged.field(u"order") && options.legendPath.isEmpty() &&
        !isBoardFile(given.input))
        return Tr::tr("--route order needs a field named order, such as --fields order=a");
    return given.flags.complete(ExportSubject::Boards);
}

} // namespace

Command boardCommand(CLI::App &program)
{
    const auto given = std::make_shared<BoardArguments>();
    Command command(program, "board", Tr::tr("Convert a point map to an ordered path"),
                    "tilewright-cli board points.png --route loop -t path.json");
    command.text("input", given->input, "IMAGE|NAME.board.json", Tr::tr("A point map, or a board file"))->required();
    command.text("-t,--target", given->flags.order.target, "FILE", Tr::tr("Where to write (default: standard output)"));
    given->flags.addFormatTo(command, ExportSubject::Boards);
    given->flags.addOptionsTo(command, ExportSubject::Boards);
    command.run = [given] {
        if (const QString mistake = completeBoardArguments(*given); !mistake.isEmpty())
            return reportWrongUsage(mistake);
        return runPlanned(given->flags.batch, [&] {
            Plan plan;
            addBoardSteps(plan, {given->input}, given->flags.freshOrder());
            return plan;
        });
    };
    return command;
}

} // namespace tw::cli
