#include "ui/board/board_solver.h"

#include "core/base/tr.h"
#include "core/board/board_conversion.h"
#include "core/board/board_problems.h"
#include "core/board/board_route.h"

#include <algorithm>

namespace tw {
namespace {

/// Shorter searches end before anyone could read about them in the status bar.
constexpr size_t noticeableRoute = 150;

} // namespace

void BoardSolver::solve(Board board, std::shared_ptr<const Matcher> legend)
{
    const bool sameScan = std::exchange(m_hasBoard, true) && board.pointMap == m_board.pointMap &&
                          board.backdrop == m_board.backdrop && board.options.scan == m_board.options.scan;
    m_board = std::move(board);
    m_legend = std::move(legend);
    if (!sameScan)
        rescan();
    place();
}

void BoardSolver::rescan()
{
    m_scanned = false;
    const auto scanOrCancel = [board = m_board](Progress &progress) {
        Result<Scan> scan = scanBoard(board, progress);
        return scan || !progress.isCancelled() ? std::optional(std::move(scan)) : std::nullopt;
    };
    m_scanning.start(
        m_board.pointMap.isEmpty() ? QString() : Tr::tr("Finding the squares"), scanOrCancel,
        [this](std::optional<Result<Scan>> scan) {
            if (scan)
                finishScan(std::move(*scan));
            else
                emit cancelled();
        },
        [this] { finishScan(fail(outOfMemoryError())); });
}

void BoardSolver::finishScan(Result<Scan> scan)
{
    m_scanned = true;
    m_scanError = scan ? std::nullopt : std::optional(scan.error());
    // A point map that stops being readable may only be half written, so its last markers stay.
    if (scan || m_scannedMap != m_board.pointMap)
        m_scan = std::make_shared<Scan>(scan ? std::move(*scan) : Scan{.size = m_scan->size});
    m_scannedMap = m_board.pointMap;
    emit scanned();
    place();
}

void BoardSolver::resume()
{
    if (!m_scanned && !m_scanning.isPending())
        rescan();
    place();
}

void BoardSolver::place()
{
    m_routed = false;
    m_error.reset();
    Result<BoardResult> placed = placeSquares(m_board, *m_scan, m_legend ? &m_legend->legend() : nullptr);
    if (!placed) {
        m_error = placed.error();
        publish({.size = m_result->size});
        return;
    }
    const bool searches = searchesRoute(m_board.options) && !placed->regions;
    startRouting(searches ? routeRequest(*placed) : RouteRequest());
    if (searches && !m_answer) {
        keepLastOrder(*placed);
    } else {
        Progress progress;
        const Status routed = routeSquares(m_board, *placed, progress, searches ? &*m_answer : nullptr);
        m_routed = routed.has_value();
        m_error = routed ? std::nullopt : std::optional(routed.error());
    }
    publish(std::move(*placed));
}

void BoardSolver::startRouting(const RouteRequest &request)
{
    if (request == m_request && (m_answer || m_routing.isPending()))
        return;
    m_routing.cancel();
    m_request = request;
    m_answer = request.points.empty() ? std::optional(Route()) : std::nullopt;
    if (m_answer)
        return;
    m_routing.start(
        request.points.size() > noticeableRoute ? Tr::tr("Finding the route") : QString(),
        [request](Progress &progress) { return shortestRoute(request, progress); },
        [this](Result<Route> route) {
            if (route) {
                m_answer = std::move(*route);
                place();
            } else {
                emit cancelled();
            }
        });
}

/// So that the numbers do not jump about between an edit and its route.
void BoardSolver::keepLastOrder(BoardResult &placed) const
{
    std::vector<int> byMarker(m_scan->markers.size(), -1);
    std::vector<int> byCorrection(m_board.corrections.size(), -1);
    const auto slotOf = [&](const Square &square) {
        std::vector<int> &table = square.marker >= 0 ? byMarker : byCorrection;
        const int index = square.marker >= 0 ? square.marker : square.correction;
        return index < std::ssize(table) ? &table[index] : nullptr;
    };
    for (const int square : placed.path)
        *slotOf(placed.squares[square]) = square;
    Route order;
    order.reserve(placed.path.size());
    for (const int square : m_result->path) {
        if (int *slot = slotOf(m_result->squares[square]); slot != nullptr && *slot >= 0)
            order.push_back(std::exchange(*slot, -1));
    }
    std::ranges::copy_if(placed.path, std::back_inserter(order),
                         [&](int square) { return *slotOf(placed.squares[square]) >= 0; });
    placed.path = std::move(order);
}

void BoardSolver::publish(BoardResult result)
{
    m_index = SquareIndex(result.squares);
    m_stops.assign(result.squares.size(), -1);
    for (int stop = 0; stop < std::ssize(result.path); ++stop)
        m_stops[result.path[stop]] = stop;
    m_result = std::make_shared<BoardResult>(std::move(result));
    m_slips.clear();
    m_checking.cancel();
    if (isSettled())
        m_checking.start(
            {}, [board = m_board, routed = m_result](Progress &) { return likelySlips(board, *routed); },
            [this](Diagnostics slips) {
                m_slips = std::move(slips);
                if (!m_slips.empty())
                    emit checked();
            });
    emit changed();
}

Diagnostics BoardSolver::diagnostics() const
{
    // Without the markers, every correction would be reported as a stray.
    if (m_scanError)
        return {*m_scanError};
    Diagnostics found;
    if (m_error)
        found.push_back(*m_error);
    if (m_scanned && (!m_result->squares.empty() || !m_board.pointMap.isEmpty()))
        append(found, m_result->warnings);
    append(found, m_slips);
    return found;
}

} // namespace tw
