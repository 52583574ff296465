#include "app/cli/commands.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/board/board_conversion.h"
#include "core/board/board_file.h"
#include "core/board/board_options.h"
#include "core/formats/formats.h"

namespace tw::cli {
namespace {

struct BoardArguments {
    QString input;
    QString target;
    QString legend;
    QString backdrop;
    QString format;
    const ExportFormat *chosenFormat = nullptr;
    bool pretty = false;
    /// The flags that override a board file, by its keys.
    std::map<QString, QString> texts;
    std::map<QString, std::optional<bool>> switches;
    BatchOptions batch;
};

/// Returns the mistake in usage, if there is one.
QString applyBoardFlags(const BoardArguments &given, Board &board)
{
    if (!given.legend.isEmpty())
        board.legend = given.legend;
    if (!given.backdrop.isEmpty())
        board.backdrop = given.backdrop;
    for (const auto &[name, value] : given.switches) {
        if (value)
            setBoardOption(board.options, name, *value);
    }
    for (const auto &[name, text] : given.texts) {
        const QString refusal = text.isNull() ? QString() : setBoardOption(board.options, name, text.toStdString());
        if (!refusal.isEmpty())
            return QString("--%1: %2").arg(QString(name).replace('_', '-'), refusal);
    }
    return {};
}

Status convertAndExport(const BoardArguments &given, Outcome &outcome)
{
    Result<Board> board = readBoard(given.input, outcome.diagnostics);
    TW_TRY(board);
    applyBoardFlags(given, *board);
    outcome.dependencies << board->files();
    TW_TRY(checkNotAnInput(given.target, board->files()));
    Progress progress;
    const Result<ConvertedBoard> converted = convertBoard(*board, progress);
    TW_TRY(converted);
    append(outcome.diagnostics, converted->result.warnings);
    if (stopsOutput(outcome.diagnostics, given.batch.strict))
        return {};
    const ExportRequest request{.target = given.target,
                                .options = {.pretty = given.pretty},
                                .strict = given.batch.strict,
                                .deliver = writeResult};
    const Outcome written = exportBoard(*converted, *given.chosenFormat, request, progress);
    // A backdrop that cannot be read is a warning, until a format needs it.
    std::erase_if(outcome.diagnostics, [&written](Diagnostic earlier) {
        earlier.severity = Severity::Error;
        return std::ranges::count(written.diagnostics, earlier) > 0;
    });
    append(outcome.diagnostics, written.diagnostics);
    outcome.dependencies << written.dependencies;
    return {};
}

/// Settles the format and the target. Returns the mistake in usage, if there is one.
QString completeBoardArguments(BoardArguments &given)
{
    Board flagged;
    if (QString mistake = applyBoardFlags(given, flagged); !mistake.isEmpty())
        return mistake;
    if (flagged.options.route == RouteKind::Order && !flagged.options.field(u"order") && given.legend.isEmpty() &&
        !isBoardFile(given.input))
        return Tr::tr("--route order needs a field named order, such as --fields order=a");
    given.chosenFormat = chooseFormat(boardFormats(), given.format, given.target);
    if (!given.chosenFormat)
        return unknownFormatMessage(boardFormats(), given.format);
    if (!given.target.isEmpty() && isFolderTarget(given.target))
        given.target = joinPath(given.target, documentStem(given.input) + '.' + given.chosenFormat->extension);
    return {};
}

Batch planBoard(const BoardArguments &given)
{
    const auto convert = [&given] {
        Outcome outcome{.dependencies = {given.input}};
        if (const Status exported = convertAndExport(given, outcome); !exported)
            outcome.diagnostics.push_back(exported.error());
        return outcome;
    };
    return {{{given.input, convert}}};
}

void addBoardOptions(Command &command, BoardArguments &given)
{
    auto &texts = given.texts;
    auto &switches = given.switches;
    command.text("--background", texts["background"], "RRGGBB",
                 Tr::tr("The background (default: the corner's colour)"));
    command.text("--tolerance", texts["tolerance"], "N|auto",
                 Tr::tr("How far a channel may be from the background (default: 0, or auto for a lossy image)"));
    command.flag("--pixels,!--no-pixels", switches["pixels"], Tr::tr("Make every marker pixel a square of its own"));
    command.text("--min-area", texts["min_area"], "N", Tr::tr("Drop markers of fewer than N pixels"));
    command.text("--anchor", texts["anchor"], "top-left|center", Tr::tr("Which point of a marker is its position"));
    command.flag("--size,!--no-size", switches["size"], Tr::tr("Add each marker's width and height"));
    command.text("--fields", texts["fields"], "NAME=SOURCE,...",
                 Tr::tr("Read numbers from the colour: r, g, b, a, a digit such as r10, or a%"));
    command.text("--route", texts["route"], "open|loop|scan|order",
                 Tr::tr("How to order the squares (default: open, or order if there is such a field)"));
    command.text("--start", texts["start"], "X,Y", Tr::tr("Start at the square nearest to this place"));
    command.flag("--reverse,!--no-reverse", switches["reverse"], Tr::tr("Walk the route the other way"));
    command.text("--off-path", texts["off_path"], "TYPE,...",
                 Tr::tr("List squares of these types apart from the route"));
    command.flag("--unpadded,!--no-unpadded", switches["unpadded"], Tr::tr("Drop the leading zeros of hex types"));
}

} // namespace

Command boardCommand(CLI::App &program)
{
    const auto given = std::make_shared<BoardArguments>();
    Command command(program, "board", Tr::tr("Convert a point map to an ordered path"),
                    "tilewright-cli board points.png --route loop -t path.json");
    command.text("input", given->input, "IMAGE|NAME.board.json", Tr::tr("A point map, or a board file"))->required();
    command.text("-t,--target", given->target, "FILE", Tr::tr("Where to write (default: standard output)"));
    command.text("-c,--config", given->legend, "LEGEND", Tr::tr("A legend that names the colours"));
    command.text("--format", given->format, "FORMAT",
                 Tr::tr("json, csv, tmj, tmx or png (default: by the target's extension, else json)"));
    command.flag("--pretty", given->pretty, Tr::tr("Indent the JSON"));
    addBoardOptions(command, *given);
    command.text("--backdrop", given->backdrop, "IMAGE", Tr::tr("The picture that the squares lie on"));
    command.batchOptions(given->batch);
    command.run = [given] {
        if (const QString mistake = completeBoardArguments(*given); !mistake.isEmpty())
            return reportWrongUsage(mistake);
        return runPlanned(given->batch, [&] { return planBoard(*given); });
    };
    return command;
}

} // namespace tw::cli
