#include "core/board/squares/square_links.h"

#include "core/base/json/json_writer.h"
#include "core/base/tr.h"
#include "core/board/squares/attachment.h"
#include "core/board/warning_group.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <map>

namespace tw {
namespace {

QHash<int, int> squaresById(const BoardResult &result)
{
    QHash<int, int> squares;
    squares.reserve(std::ssize(result.squares));
    for (int index = 0; index < std::ssize(result.squares); ++index)
        squares.insert(result.squares[index].id, index);
    return squares;
}

std::vector<int> squaresByMarker(const Scan &scan, const BoardResult &result)
{
    std::vector<int> squares(scan.markers.size(), -1);
    for (int index = 0; index < std::ssize(result.squares); ++index) {
        if (result.squares[index].marker >= 0)
            squares[result.squares[index].marker] = index;
    }
    return squares;
}

void takeKnownIds(const Board &board, const Scan &scan, BoardResult &result)
{
    const auto isSame = [](const KnownMarker &old, const KnownMarker &now) {
        return old.center == now.center && old.region == now.region;
    };
    if (std::ranges::equal(board.markers, std::as_const(result.markers), isSame)) {
        result.markers = board.markers;
        return;
    }
    std::vector<Correction> places;
    for (const KnownMarker &known : board.markers)
        places.push_back({.at = known.center, .region = known.region});
    for (qsizetype index = 0; const int marker : attachCorrections(places, scan)) {
        if (const int id = board.markers[index++].id; marker >= 0)
            result.markers[marker].id = id;
    }
}

void joinRegions(const Scan &scan, const std::vector<int> &byMarker, BoardResult &result)
{
    result.neighbours.resize(result.squares.size());
    for (size_t index = 0; index < result.squares.size(); ++index) {
        const int region = result.squares[index].marker;
        for (const int other : region >= 0 ? (*scan.regions)[region].neighbours : std::vector<int>()) {
            if (byMarker[other] >= 0)
                result.neighbours[index].push_back(byMarker[other]);
        }
    }
}

void changeNeighbours(BoardResult &result, int from, int to, const SquareLink &link)
{
    std::erase(result.neighbours[from], to);
    std::erase(result.neighbours[to], from);
    if (!link.removed)
        result.neighbours[from].push_back(to);
    if (!link.removed && !link.oneWay)
        result.neighbours[to].push_back(from);
}

QString fieldFault(const TypedField &field, const Json &square, const QHash<int, int> &byId, const BoardResult &result)
{
    const QString name = QString::fromStdString(field.name);
    const auto value = square.find(field.name);
    if (value == square.end())
        return field.required ? Tr::tr("\"%1\" is required").arg(name) : QString();
    const auto leadsWell = [&](const Json &item) {
        if (item.is_null())
            return true;
        const ObjectRef ref = *ObjectRef::of(item);
        const int target = byId.value(ref.id, -1);
        return !ref.level.isEmpty() ||
               (target >= 0 && (field.to.isEmpty() || field.to.contains(result.typeOf(result.squares[target]).name)));
    };
    const bool isFine = field.allows(*value) &&
                        (field.kind != FieldKind::Ref ||
                         (field.list ? std::all_of(value->begin(), value->end(), leadsWell) : leadsWell(*value)));
    return isFine ? QString()
                  : Tr::tr("\"%1\" is %2, but must be %3")
                        .arg(name, QString::fromStdString(toJsonText(*value)).left(60), field.allowedText());
}

} // namespace

void numberSquares(const Board &board, const Scan &scan, BoardResult &result)
{
    result.markers.reserve(std::ssize(scan.markers));
    for (const Marker &marker : scan.markers)
        result.markers.push_back({centerOf(marker.box), scan.regions ? std::optional(marker.color) : std::nullopt});
    result.lastId = board.lastId;
    if (board.lastId > 0)
        takeKnownIds(board, scan, result);
    for (Square &square : result.squares) {
        square.id = square.correction >= 0 ? board.corrections[square.correction].id : 0;
        if (square.id == 0 && square.marker >= 0)
            square.id = result.markers.at(square.marker).id;
        if (square.id == 0)
            square.id = ++result.lastId;
        if (square.marker >= 0 && result.markers.at(square.marker).id != square.id)
            result.markers[square.marker].id = square.id;
    }
}

void linkSquares(const Board &board, const Scan &scan, BoardResult &result)
{
    if (scan.track.empty() && !scan.regions && board.links.empty())
        return;
    const std::vector<int> byMarker = squaresByMarker(scan, result);
    const auto idOf = [&result](int square) { return result.squares[square].id; };
    const auto ordered = [&](int one, int other) {
        return idOf(one) < idOf(other) ? std::pair(one, other) : std::pair(other, one);
    };
    std::map<std::pair<int, int>, PlacedLink> drawn;
    for (const auto &[first, second] : scan.track) {
        if (byMarker[first] < 0 || byMarker[second] < 0)
            continue;
        const auto [from, to] = ordered(byMarker[first], byMarker[second]);
        drawn[{from, to}] = {{idOf(from), idOf(to)}, from, to, true};
    }
    if (scan.regions)
        joinRegions(scan, byMarker, result);
    const QHash<int, int> byId = board.links.empty() ? QHash<int, int>() : squaresById(result);
    for (const SquareLink &link : board.links) {
        const int from = byId.value(link.from, -1);
        const int to = byId.value(link.to, -1);
        if (from < 0 || to < 0) {
            result.warnings.push_back(
                warning(board.name(), Tr::tr("the link from %1 to %2 names the id %3, which no square has")
                                          .arg(link.from)
                                          .arg(link.to)
                                          .arg(from < 0 ? link.from : link.to)));
            result.warnings.back().place = placeOfLostLink;
            continue;
        }
        const bool wasDrawn = drawn.erase(ordered(from, to)) > 0;
        if (scan.regions)
            changeNeighbours(result, from, to, link);
        if (!link.removed)
            result.links.push_back({link, from, to, wasDrawn});
    }
    for (const auto &[ends, link] : drawn)
        result.links.push_back(link);
    std::ranges::sort(result.links, {},
                      [](const PlacedLink &placed) { return std::pair(placed.link.from, placed.link.to); });
    for (std::vector<int> &squares : result.neighbours)
        std::ranges::sort(squares, {}, idOf);
}

void checkSquareFields(const Board &board, const Legend &legend, BoardResult &result)
{
    if (legend.types.empty())
        return;
    std::vector<const ObjectType *> described;
    described.reserve(result.types.size());
    for (const SquareType &type : result.types)
        described.push_back(legend.type(type.name));
    const QHash<int, int> byId = squaresById(result);
    WarningGroup group(result.warnings, board.name());
    for (const Square &square : result.squares) {
        const ObjectType *type = described[square.type];
        const Json values = type != nullptr ? result.fieldsOf(square) : Json();
        for (size_t field = 0; type != nullptr && field < type->fields.size(); ++field) {
            if (const QString fault = fieldFault(type->fields[field], values, byId, result); !fault.isEmpty())
                group.add(square.center(),
                          Tr::tr("%1 %2, at %3: %4")
                              .arg(type->name, QString::number(square.id), placeText(square.position), fault));
        }
    }
}

bool isSquareKey(std::string_view name)
{
    constexpr std::array<std::string_view, 7> keys{"id", "x", "y", "type", "area", "neighbours", "outlines"};
    return std::ranges::find(keys, name) != keys.end();
}

} // namespace tw
