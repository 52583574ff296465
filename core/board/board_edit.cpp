#include "core/board/board_edit.h"

#include "core/base/limits.h"
#include "core/board/attachment.h"
#include "core/board/board_route.h"
#include "core/board/route/point_index.h"

#include <algorithm>

namespace tw {
namespace {

QPoint withinLimits(QPoint place)
{
    // Leaves room for a box's corner, which the start may be.
    constexpr int most = limits::coordinate - limits::imageSide;
    return {std::clamp(place.x(), -most, most), std::clamp(place.y(), -most, most)};
}

} // namespace

BoardEdit::BoardEdit(Board board, const BoardResult &result) : m_board(std::move(board)), m_result(result)
{
    for (const Square &square : result.squares) {
        m_corrections.push_back(square.correction);
        m_stops.push_back({square.center()});
    }
    const std::vector<int> attached = attachPlaces(placesOf(m_board.order), result.centers());
    auto next = attached.begin();
    for (const OrderRun &run : m_board.order) {
        int previous = -1;
        for (const QPoint place : run) {
            int stop = *next++;
            if (stop < 0) {
                stop = static_cast<int>(m_stops.size());
                m_stops.push_back({place});
            }
            link(previous, stop);
            previous = stop;
        }
    }
    if (const std::optional<QPoint> start = m_board.options.start; start && !result.path.empty()) {
        m_start = std::ranges::min(result.path, {}, [&](int square) {
            return std::pair(squaredDistance(result.squares[square].position, *start), square);
        });
    }
}

Correction &BoardEdit::correctionOf(int square)
{
    if (m_corrections[square] < 0) {
        m_corrections[square] = static_cast<int>(m_board.corrections.size());
        m_board.corrections.push_back({m_result.squares[square].center()});
    }
    return m_board.corrections[m_corrections[square]];
}

void BoardEdit::add(const QRect &box, QRgb color, std::optional<bool> onPath)
{
    m_board.corrections.push_back(
        {.at = withinLimits(centerOf(box)), .addedSize = box.size(), .color = color, .onPath = onPath});
}

void BoardEdit::move(int square, QPoint by)
{
    const QPoint to = m_stops[square].center = withinLimits(m_stops[square].center + by);
    Correction &correction = correctionOf(square);
    if (m_result.squares[square].marker < 0)
        correction.at = to;
    correction.movedTo = to == correction.at ? std::nullopt : std::optional(to);
    m_startMoved = m_startMoved || square == m_start;
}

void BoardEdit::recolor(int square, QRgb color)
{
    if (color != m_result.typeOf(m_result.squares[square]).color)
        correctionOf(square).color = color;
}

void BoardEdit::remove(int square)
{
    Correction &correction = correctionOf(square);
    correction = {.at = correction.at, .removed = m_result.squares[square].marker >= 0};
    closeUpOver(square);
}

void BoardEdit::setOnPath(int square, bool onPath)
{
    const bool byType = !m_result.typeOf(m_result.squares[square]).offPath;
    correctionOf(square).onPath = onPath == byType ? std::nullopt : std::optional(onPath);
}

void BoardEdit::setAnchor(Anchor anchor)
{
    m_startMoved = m_startMoved || (m_start >= 0 && anchor != m_board.options.anchor);
    m_board.options.anchor = anchor;
}

void BoardEdit::startAt(int square)
{
    m_start = square;
    m_startMoved = true;
}

/// Such a walk ends at its start, and cannot be turned round without pinning all of it.
bool BoardEdit::isReversedList() const
{
    return m_board.options.reverse && !searchesRoute(m_board.options);
}

void BoardEdit::setStart(int square)
{
    setOnPath(square, true);
    if (const Route &path = m_result.path; isReversedList() && !path.empty()) {
        const auto stop = std::ranges::find(path, square);
        startAt(stop == path.begin() ? path.back() : stop == path.end() ? square : stop[-1]);
        return;
    }
    // A reversed open route ends at its start.
    if (m_board.options.reverse && !m_result.closed) {
        m_board.options.reverse = false;
        for (Stop &stop : m_stops)
            std::swap(stop.previous, stop.next);
    }
    startAt(square);
}

void BoardEdit::pinOrder(std::vector<int> squares)
{
    if (squares.size() < 2)
        return;
    if (m_board.options.reverse)
        std::ranges::reverse(squares);
    for (size_t i = 0; i < squares.size(); ++i) {
        setOnPath(squares[i], true);
        if (i + 1 < squares.size()) {
            cutAfter(squares[i]);
            cutAfter(m_stops[squares[i + 1]].previous);
        }
    }
    for (int stop = squares.back(); stop >= 0; stop = m_stops[stop].next) {
        if (stop == squares.front())
            cutAfter(squares.back());
    }
    for (size_t i = 1; i < squares.size(); ++i)
        link(squares[i - 1], squares[i]);
    // Nothing comes before the start of an open route.
    if (!m_result.closed && std::find(squares.begin() + 1, squares.end(), m_start) != squares.end()) {
        int head = squares.front();
        while (m_stops[head].previous >= 0 && m_stops[head].previous < std::ssize(m_result.squares))
            head = m_stops[head].previous;
        startAt(head);
    }
}

void BoardEdit::reorder(const Route &wanted)
{
    const Route &path = m_result.path;
    if (wanted == path || wanted.empty())
        return;
    const auto first = std::ranges::mismatch(wanted, path).in1;
    const auto last = std::mismatch(wanted.rbegin(), wanted.rend(), path.rbegin(), path.rend()).first.base();
    if (isReversedList())
        startAt(wanted.back());
    else
        setStart(wanted.front());
    std::vector<int> stretch(first == wanted.begin() ? first : first - 1, last == wanted.end() ? last : last + 1);
    // The solver would undo a change at an end that nothing holds: a loop's ends hold each other, and the last square
    // of an open route is held only by all before it.
    if (m_result.closed && stretch.size() < wanted.size() && first == wanted.begin())
        stretch.insert(stretch.begin(), wanted.back());
    else if (m_result.closed && stretch.size() < wanted.size() && last == wanted.end())
        stretch.push_back(wanted.front());
    else if (last == wanted.end() && searchesRoute(m_board.options))
        stretch = wanted;
    pinOrder(stretch);
}

void BoardEdit::unpin(int square)
{
    cutAfter(m_stops[square].previous);
    cutAfter(square);
}

void BoardEdit::unpinAll()
{
    for (Stop &stop : m_stops)
        stop = {stop.center};
}

void BoardEdit::discardStrays(const Scan &scan)
{
    const std::vector<int> attached = attachCorrections(m_board.corrections, scan.markers);
    for (size_t i = 0; i < attached.size(); ++i) {
        if (attached[i] < 0 && !m_board.corrections[i].addedSize)
            m_board.corrections[i] = {};
    }
    for (int stop = static_cast<int>(m_result.squares.size()); stop < std::ssize(m_stops); ++stop)
        closeUpOver(stop);
}

void BoardEdit::link(int from, int to)
{
    if (from >= 0 && to >= 0) {
        m_stops[from].next = to;
        m_stops[to].previous = from;
    }
}

void BoardEdit::cutAfter(int stop)
{
    if (stop >= 0 && m_stops[stop].next >= 0)
        m_stops[std::exchange(m_stops[stop].next, -1)].previous = -1;
}

void BoardEdit::closeUpOver(int stop)
{
    const Stop gone = m_stops[stop];
    unpin(stop);
    link(gone.previous, gone.next);
}

Board BoardEdit::finish() const
{
    Board board = m_board;
    std::erase_if(board.corrections,
                  [](const Correction &correction) { return correction == Correction{correction.at}; });
    board.order.clear();
    for (int head = 0; head < std::ssize(m_stops); ++head) {
        if (m_stops[head].previous >= 0 || m_stops[head].next < 0)
            continue;
        OrderRun &run = board.order.emplace_back();
        for (int stop = head; stop >= 0; stop = m_stops[stop].next)
            run.push_back(m_stops[stop].center);
    }
    if (m_startMoved) {
        const QPoint center = m_stops[m_start].center;
        const QRect box = boxAround(center, m_result.squares[m_start].box.size());
        board.options.start = board.options.anchor == Anchor::Center ? center : box.topLeft();
    }
    return board;
}

} // namespace tw
