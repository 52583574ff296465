#include "core/board/board_conversion.h"

#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/board/board_problems.h"
#include "core/board/board_route.h"
#include "core/board/markers/point_map.h"
#include "core/image/image_reader.h"
#include "core/legend/forms/legend_file.h"

#include <QFileInfo>

namespace tw {
namespace {

/// The squares do not depend on the backdrop, so trouble with it is only a warning.
void measureBackdrop(const QString &backdrop, Scan &scan)
{
    const auto reader = openImage(backdrop);
    if (!reader) {
        scan.warnings.push_back(reader.error());
        scan.warnings.back().severity = Severity::Warning;
        return;
    }
    const QSize size = (*reader)->info().size;
    if (scan.size.isEmpty())
        scan.size = size;
    if (size != scan.size)
        scan.warnings.push_back(warning(backdrop, Tr::tr("the backdrop's size is %1x%2, but the point map's is %3x%4")
                                                      .arg(size.width())
                                                      .arg(size.height())
                                                      .arg(scan.size.width())
                                                      .arg(scan.size.height())));
}

} // namespace

Result<Scan> scanBoard(const Board &board, Progress &progress)
{
    Result<Scan> scan = board.pointMap.isEmpty() ? Scan{.background = board.options.scan.background.value_or(0)}
                                                 : scanPointMap(board.pointMap, board.options.scan, progress);
    if (!scan && !board.path.isEmpty() && !QFileInfo::exists(board.pointMap))
        scan.error().remedy = Tr::tr("correct \"point_map\" in %1").arg(board.path);
    if (scan && !board.backdrop.isEmpty())
        measureBackdrop(board.backdrop, *scan);
    return scan;
}

Result<ConvertedBoard> convertBoard(const Board &board, Progress &progress, std::optional<Legend> legend)
{
    ConvertedBoard converted{board, std::move(legend)};
    Diagnostics warnings;
    if (!converted.legend && !board.legend.isEmpty()) {
        Result<Legend> read = readLegend(board.legend, warnings);
        TW_TRY(read);
        converted.legend = std::move(*read);
    }
    const Result<Scan> scan = scanBoard(board, progress);
    TW_TRY(scan);
    Result<BoardResult> result = placeSquares(board, *scan, converted.legend ? &*converted.legend : nullptr);
    TW_TRY(result);
    TW_TRY(routeSquares(board, *result, progress));
    result->warnings.insert(result->warnings.begin(), warnings.begin(), warnings.end());
    converted.result = std::move(*result);
    return converted;
}

Diagnostics checkBoard(const QString &path, const QString &legend)
{
    Diagnostics found;
    Result<Board> board = readBoard(path, found);
    if (board && !legend.isEmpty())
        board->legend = legend;
    Progress progress;
    const Result<ConvertedBoard> converted = board ? convertBoard(*board, progress) : fail(board.error());
    if (!converted) {
        found.push_back(converted.error());
        return found;
    }
    append(found, converted->result.warnings);
    append(found, likelySlips(*board, converted->result));
    return found;
}

} // namespace tw
