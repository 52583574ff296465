#include "core/board/board_edit.h"

#include "core/base/limits.h"
#include "core/board/board_route.h"
#include "core/board/squares/attachment.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

QPoint withinLimits(QPoint place)
{
    // Leaves room for a box's corner, which the start may be.
    constexpr int most = limits::coordinate - limits::imageSide;
    return {std::clamp(place.x(), -most, most), std::clamp(place.y(), -most, most)};
}

bool joins(const SquareLink &link, int one, int other)
{
    return (link.from == one && link.to == other) || (link.from == other && link.to == one);
}

/// A marker that is missing from the point map may come back, and its links with it.
void keepLinkedMarkers(const QList<KnownMarker> &before, Board &board)
{
    QSet<int> missing;
    for (const SquareLink &link : board.links)
        missing << link.from << link.to;
    if (missing.isEmpty())
        return;
    for (const KnownMarker &marker : std::as_const(board.markers))
        missing.remove(marker.id);
    for (const KnownMarker &marker : before) {
        if (missing.contains(marker.id))
            board.markers.push_back(marker);
    }
}

} // namespace

BoardEdit::BoardEdit(Board board, const BoardResult &result)
    : m_before(movedBoard(std::move(board), result.fit)),
      m_board(m_before),
      m_result(result),
      m_start(result.start),
      m_end(result.end)
{
    m_corrections.reserve(result.squares.size());
    m_stops.reserve(result.squares.size());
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
}

Correction &BoardEdit::correctionOf(int square)
{
    if (m_corrections[square] < 0) {
        m_corrections[square] = static_cast<int>(m_board.corrections.size());
        const Square &marked = m_result.squares[square];
        m_board.corrections.push_back(m_result.regions ? Correction{.region = m_result.markers[marked.marker].region}
                                                       : Correction{marked.center()});
    }
    return m_board.corrections[m_corrections[square]];
}

void BoardEdit::add(const QRect &box, QRgb color, std::optional<bool> onPath, const Json &fields)
{
    m_board.corrections.push_back({.at = withinLimits(centerOf(box)),
                                   .addedSize = box.size(),
                                   .color = color,
                                   .onPath = onPath,
                                   .fields = fields});
}

void BoardEdit::move(int square, QPoint by)
{
    const QPoint to = m_stops[square].center = withinLimits(m_stops[square].center + by);
    Correction &correction = correctionOf(square);
    if (m_result.squares[square].marker < 0)
        correction.at = to;
    correction.movedTo =
        to == (correction.region ? m_result.markers[m_result.squares[square].marker].center : correction.at)
            ? std::nullopt
            : std::optional(to);
    m_startMoved = m_startMoved || square == m_start;
    m_endMoved = m_endMoved || square == m_end;
}

void BoardEdit::recolor(int square, QRgb color)
{
    if (color != m_result.typeOf(m_result.squares[square]).color)
        correctionOf(square).color = color;
}

void BoardEdit::remove(int square)
{
    Correction &correction = correctionOf(square);
    correction = {.at = correction.at, .removed = m_result.squares[square].marker >= 0, .region = correction.region};
    closeUpOver(square);
    std::erase_if(m_board.links, [id = m_result.squares[square].id](const SquareLink &link) {
        return link.from == id || link.to == id;
    });
}

void BoardEdit::changeFields(int square, const std::function<void(Json &)> &change)
{
    Json &fields = correctionOf(square).fields;
    if (fields.is_null())
        fields = Json::object();
    change(fields);
    if (fields.empty())
        fields = Json();
}

void BoardEdit::applyRenames(const TypeRenames &renames)
{
    for (const Square &square : m_result.squares) {
        QString type = m_result.typeOf(square).name;
        for (size_t index = 0; m_result.ownFields.contains(square.correction) && index < renames.size(); ++index)
            renames[index].applyTo(type, m_board.corrections[square.correction].fields);
    }
    Json none = Json::object();
    for (const TypeRename &rename : renames) {
        for (qsizetype index = 0; m_board.options.offPath && index < m_board.options.offPath->size(); ++index)
            rename.applyTo((*m_board.options.offPath)[index], none);
    }
}

void BoardEdit::setLink(int from, int to, const QString &kind, bool oneWay)
{
    const SquareLink link{m_result.squares[from].id, m_result.squares[to].id, kind, oneWay};
    std::erase_if(m_board.links, [&link](const SquareLink &old) { return joins(old, link.from, link.to); });
    m_board.links.push_back(link);
    std::ranges::sort(m_board.links, {}, [](const SquareLink &each) { return std::pair(each.from, each.to); });
}

void BoardEdit::removeLink(int one, int other)
{
    const Square &first = m_result.squares[one];
    const Square &second = m_result.squares[other];
    std::erase_if(m_board.links, [&](const SquareLink &link) { return joins(link, first.id, second.id); });
    const auto isDrawn = [&](const PlacedLink &placed) {
        return placed.isDrawn && joins(placed.link, first.id, second.id);
    };
    const RegionShape *shape = m_result.shapeOf(first);
    if (std::ranges::any_of(m_result.links, isDrawn) ||
        (shape && std::ranges::binary_search(shape->neighbours, second.marker)))
        m_board.links.push_back({.from = first.id, .to = second.id, .removed = true});
}

void BoardEdit::setOnPath(int square, bool onPath)
{
    const bool byType = !m_result.typeOf(m_result.squares[square]).offPath;
    correctionOf(square).onPath = onPath == byType ? std::nullopt : std::optional(onPath);
}

void BoardEdit::setAnchor(Anchor anchor)
{
    m_startMoved = m_startMoved || (m_start >= 0 && anchor != m_board.options.anchor);
    m_endMoved = m_endMoved || (m_end >= 0 && anchor != m_board.options.anchor);
    m_board.options.anchor = anchor;
}

void BoardEdit::startAt(int square)
{
    m_start = square;
    m_startMoved = true;
    if (m_end == square) {
        m_board.options.end.reset();
        m_endMoved = false;
    }
}

void BoardEdit::endAt(int square)
{
    m_end = square;
    m_endMoved = true;
    if (m_start == square) {
        m_board.options.start.reset();
        m_startMoved = false;
    }
}

void BoardEdit::setEnd(int square)
{
    setOnPath(square, true);
    // A reversed route ends at its start.
    m_board.options.reverse ? startAt(square) : endAt(square);
}

/// Such a walk ends at its start, and cannot be turned round without pinning all of it.
bool BoardEdit::isReversedList() const
{
    return m_board.options.reverse && listsRoute(m_board.options);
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
    if (m_board.options.reverse && m_end >= 0) {
        endAt(square);
        return;
    }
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
    else if (last == wanted.end() && !listsRoute(m_board.options))
        stretch = wanted;
    if (m_board.options.reverse ? m_end >= 0 && m_start >= 0 && m_start != wanted.back()
                                : m_end >= 0 && m_end != wanted.back())
        setEnd(wanted.back());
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
    const std::vector<int> attached = attachCorrections(m_board.corrections, scan);
    for (size_t i = 0; i < attached.size(); ++i) {
        if (attached[i] < 0 && !m_board.corrections[i].addedSize)
            m_board.corrections[i] = {};
    }
    for (int stop = static_cast<int>(m_result.squares.size()); stop < std::ssize(m_stops); ++stop)
        closeUpOver(stop);
    QSet<int> ids;
    for (const Square &square : m_result.squares)
        ids.insert(square.id);
    std::erase_if(m_board.links,
                  [&ids](const SquareLink &link) { return !ids.contains(link.from) || !ids.contains(link.to); });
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
    std::erase_if(board.corrections, [](const Correction &correction) {
        return correction == Correction{.at = correction.at, .region = correction.region};
    });
    board.order.clear();
    for (int head = 0; head < std::ssize(m_stops); ++head) {
        if (m_stops[head].previous >= 0 || m_stops[head].next < 0)
            continue;
        OrderRun &run = board.order.emplace_back();
        for (int stop = head; stop >= 0; stop = m_stops[stop].next)
            run.push_back(m_stops[stop].center);
    }
    if (m_startMoved)
        board.options.start = positionOf(m_start);
    if (m_endMoved)
        board.options.end = positionOf(m_end);
    if (board != m_before)
        rememberMarkers(board);
    return board;
}

QPoint BoardEdit::positionOf(int square) const
{
    const QPoint center = m_stops[square].center;
    return m_board.options.anchor == Anchor::Center ? center
                                                    : boxAround(center, m_result.squares[square].box.size()).topLeft();
}

/// Notes the markers that the board's places and ids are about, so that they can follow a new point map.
void BoardEdit::rememberMarkers(Board &board) const
{
    board.options.startFollows = board.options.endFollows = {true};
    // The point map may only be unreadable just now, or be about to be read in another way.
    if ((m_result.markers.isEmpty() && !board.markers.isEmpty()) ||
        board.options.scan.regions != (m_result.regions != nullptr)) {
        for (Correction &correction : board.corrections)
            correction.id =
                correction.addedSize && correction.id == 0 && board.lastId > 0 ? ++board.lastId : correction.id;
        return;
    }
    const bool keepsIds = board.hasIds() || board.lastId > 0;
    const bool hasPlaces =
        !board.corrections.empty() || !board.order.empty() || board.options.start || board.options.end;
    board.markers = keepsIds || hasPlaces ? m_result.markers : QList<KnownMarker>();
    if (!keepsIds) {
        for (KnownMarker &marker : board.markers)
            marker.id = 0;
        return;
    }
    board.lastId = m_result.lastId;
    QHash<QPoint, int> addedIds;
    for (size_t square = 0; square < m_result.squares.size(); ++square) {
        if (const int index = m_corrections[square]; index >= 0 && m_board.corrections[index].addedSize)
            addedIds.insert(m_board.corrections[index].at, m_result.squares[square].id);
        // A square that was added keeps its id itself, even once a marker is drawn under it.
        if (const int index = m_corrections[square];
            index >= 0 && m_board.corrections[index].addedSize && m_result.squares[square].marker >= 0)
            board.markers[m_result.squares[square].marker].id = 0;
    }
    for (Correction &correction : board.corrections) {
        if (correction.addedSize && correction.id == 0)
            correction.id = addedIds.contains(correction.at) ? addedIds.take(correction.at) : ++board.lastId;
    }
    keepLinkedMarkers(m_before.markers, board);
}

} // namespace tw
