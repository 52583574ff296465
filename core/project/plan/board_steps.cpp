#include "core/project/plan/board_steps.h"

#include "core/base/files/paths.h"
#include "core/board/board_conversion.h"
#include "core/board/board_file.h"
#include "core/board/board_options.h"
#include "core/project/level_listing.h"
#include "core/project/outcomes.h"

#include <algorithm>

namespace tw {
namespace {

Result<Board> readBoardWith(const QString &path, const ExportOptions &options, Diagnostics &warnings)
{
    Result<Board> board = readBoard(path, warnings);
    TW_TRY(board);
    if (!options.legendPath.isEmpty())
        board->legend = options.legendPath;
    if (!options.backdrop.isEmpty())
        board->backdrop = options.backdrop;
    for (const auto &[key, value] : options.boardKeys.items())
        setBoardOption(board->options, QString::fromStdString(key), value);
    return board;
}

Status convertAndExportBoard(const QString &path, const ExportFormat &format, const ExportRequest &request,
                             Outcome &outcome, Progress &progress)
{
    const Result<Board> board = readBoardWith(path, request.options, outcome.diagnostics);
    TW_TRY(board);
    outcome.dependencies << board->files();
    const Result<ConvertedBoard> converted = convertBoard(*board, progress);
    TW_TRY(converted);
    append(outcome.diagnostics, converted->result.warnings);
    if (stopsOutput(outcome.diagnostics, request.strict))
        return {};
    const Outcome written = exportBoard(*converted, format, request, progress);
    // A backdrop that cannot be read is a warning, until a format needs it.
    std::erase_if(outcome.diagnostics, [&written](Diagnostic earlier) {
        earlier.severity = Severity::Error;
        return std::ranges::count(written.diagnostics, earlier) > 0;
    });
    append(outcome, written);
    return {};
}

} // namespace

QStringList filesOfBoard(const QString &path, const ExportOptions &options)
{
    Diagnostics reportedWithTheBoard;
    const Result<Board> board = readBoardWith(path, options, reportedWithTheBoard);
    if (!board)
        return {path};
    return board->files() + (board->legend.isEmpty() ? QStringList() : filesOfLegends({board->legend}, LevelLoader()));
}

void addBoardSteps(Plan &plan, const QStringList &boards, const ExportOrder &order)
{
    for (const QString &path : boards) {
        const QStringList files = filesOfBoard(path, order.options);
        plan.inputs << files;
        plan.planning.dependencies << path;
        const QString file = order.targetFor(documentStem(path));
        plan.steps.emplace_back(order.stepFor(path, file)).run = [=](const Delivery &deliver, Progress &progress) {
            Outcome outcome{.dependencies = {path}};
            recordFailure(
                convertAndExportBoard(path, *order.format, order.requestFor(file, deliver), outcome, progress),
                outcome);
            return outcome;
        };
    }
}

} // namespace tw
