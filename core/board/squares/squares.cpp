#include "core/board/squares/squares.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/board_options.h"
#include "core/board/markers/point_map.h"
#include "core/board/route/point_index.h"
#include "core/board/squares/attachment.h"
#include "core/board/squares/square_links.h"
#include "core/board/squares/square_types.h"
#include "core/board/warning_group.h"

#include <algorithm>

namespace tw {
namespace {

class SquarePlacer {
public:
    SquarePlacer(const Board &board, const Scan &scan, const Legend *legend, const MapFit &fit)
        : m_board(board), m_scan(scan), m_legend(legend), m_types(board.options, legend)
    {
        m_result.fit = fit;
        m_result.regions = scan.regions;
        m_result.hasIds = board.hasIds();
        m_result.size = scan.size;
        m_result.warnings = scan.warnings;
        m_result.withSize = board.options.withSize;
        m_result.closed = board.options.routeKind() == RouteKind::Loop && !scan.regions;
    }

    Result<BoardResult> place()
    {
        addSquares();
        if (std::ssize(m_result.squares) > limits::boardSquares)
            return fail(tooManySquares(m_board.name()));
        sortSquares();
        m_result.types = std::move(m_types.types);
        for (int index = 0; index < std::ssize(m_result.squares); ++index)
            (m_result.squares[index].onPath ? m_result.path : m_result.others).push_back(index);
        m_result.hasOthers = !m_scan.regions && (m_board.options.offPath || !m_result.others.empty());
        numberSquares(m_board, m_scan, m_result);
        linkSquares(m_board, m_scan, m_result);
        m_result.hasLinks = !m_result.links.empty() || (m_board.options.scan.lines && !m_scan.regions);
        if (!m_scan.regions)
            linkOrder();
        findEnds();
        if (m_result.fit.isUncertain)
            m_result.warnings.push_back(
                warning(m_board.name(),
                        Tr::tr("the point map has moved, but its old markers fit the new ones in more than one way, so "
                               "the corrections have not moved with it"),
                        Tr::tr("check each correction")));
        if (m_legend)
            checkSquareFields(m_board, *m_legend, m_result);
        warnOfTouchingMarkers();
        warnOfUnknownColors();
        if (m_result.squares.empty())
            warnOfNoSquares();
        if (m_result.size.isEmpty())
            fitSize();
        return std::move(m_result);
    }

private:
    void addSquares()
    {
        const std::vector<int> attached = attachCorrections(m_board.corrections, m_scan);
        m_result.squares.reserve(m_scan.markers.size() + attached.size());
        std::vector<bool> corrected(m_scan.markers.size());
        WarningGroup strays(m_result.warnings, m_board.name());
        for (int index = 0; index < std::ssize(attached); ++index) {
            const Correction &correction = m_board.corrections[index];
            if (attached[index] >= 0)
                corrected[attached[index]] = true;
            if (attached[index] >= 0 || correction.addedSize)
                addSquare(attached[index], index);
            else if (correction.region)
                strays.add(correction.at, Tr::tr("the correction of the region %1 has no such region")
                                              .arg(exactColorText(*correction.region)));
            else if (attached[index] == betweenTwoTargets)
                strays.add(correction.at,
                           Tr::tr("the correction at %1 could belong to two markers").arg(placeText(correction.at)));
            else
                strays.add(correction.at,
                           Tr::tr("the correction at %1 has no marker near it").arg(placeText(correction.at)));
        }
        for (int marker = 0; marker < std::ssize(corrected); ++marker) {
            if (!corrected[marker])
                addSquare(marker, -1);
            if (m_scan.regions)
                m_result.areas.push_back(m_scan.markers[marker].area);
        }
    }

    /// By packed keys, which for 100,000 squares is several times as fast as moving the squares about.
    void sortSquares()
    {
        const std::vector<Square> unsorted = std::exchange(m_result.squares, {});
        std::vector<quint64> keys;
        keys.reserve(unsorted.size());
        constexpr int bits = 21;
        static_assert(limits::boardSquares < 1 << bits && limits::coordinate + limits::imageSide / 2 < 1 << (bits - 1));
        for (const Square &square : unsorted) {
            const QPoint place =
                m_scan.regions && square.marker >= 0 ? QPoint(square.marker, -limits::coordinate) : square.position;
            keys.push_back(static_cast<quint64>(place.y() + (1 << (bits - 1))) << 2 * bits |
                           static_cast<quint64>(place.x() + (1 << (bits - 1))) << bits | keys.size());
        }
        // Markers come nearly in order, which a merge takes best.
        std::ranges::stable_sort(keys);
        m_result.squares.reserve(keys.size());
        for (const quint64 key : keys)
            m_result.squares.push_back(unsorted[key & ((1 << bits) - 1)]);
    }

    void findEnds()
    {
        const auto nearest = [this](std::optional<QPoint> place, int except) {
            const auto rank = [&](int square) {
                return std::pair(square == except, squaredDistance(m_result.squares[square].position, *place));
            };
            const int square = place && !m_result.path.empty() ? std::ranges::min(m_result.path, {}, rank) : -1;
            return square == except ? -1 : square;
        };
        m_result.start = nearest(m_board.options.start, -1);
        if (m_board.options.routeKind() == RouteKind::Open)
            m_result.end = nearest(m_board.options.end, m_result.start);
        else if (m_board.options.end)
            m_result.warnings.push_back(warning(m_board.name(), Tr::tr("only an open route has a fixed end"),
                                                Tr::tr("choose that route, or leave the end out")));
    }

    void addSquare(int markerIndex, int correctionIndex)
    {
        static const Correction none;
        const Correction &correction = correctionIndex < 0 ? none : m_board.corrections[correctionIndex];
        if (correction.removed)
            return;
        Square square{.marker = markerIndex, .correction = correctionIndex};
        square.box =
            correction.addedSize ? boxAround(correction.at, *correction.addedSize) : m_scan.markers[markerIndex].box;
        square.box = boxAround(correction.movedTo.value_or(square.center()), square.box.size());
        square.position = m_board.options.anchor == Anchor::Center ? square.center() : square.box.topLeft();
        square.type = correction.color ? typeOf(*correction.color) : typeOf(m_scan.markers[markerIndex]);
        square.onPath = m_scan.regions || correction.onPath.value_or(!m_types.types[square.type].offPath);
        if (!correction.fields.empty())
            m_result.ownFields[correctionIndex] = correction.fields;
        m_result.squares.push_back(square);
    }

    /// A legend of palette indices knows a colour through the markers that have it.
    int typeOf(QRgb color)
    {
        if (m_paletteIndices.isEmpty()) {
            for (const Marker &marker : m_scan.markers)
                m_paletteIndices.insert(marker.color, marker.paletteIndex);
        }
        return m_types.indexOf(color, m_paletteIndices.value(color, -1));
    }

    int typeOf(const Marker &marker)
    {
        if (!m_scan.estimatedColors)
            return m_types.indexOf(marker.color, marker.paletteIndex);
        if (!m_guesses.contains(marker.color)) {
            const QRgb guess = *m_guesses.insert(marker.color, m_types.nearestLegendColor(marker.color));
            if (channelDistance(guess, marker.color) > 2 * clearDifference)
                warnOfWildGuess(marker, guess);
        }
        return m_types.indexOf(m_guesses.value(marker.color));
    }

    void warnOfWildGuess(const Marker &marker, QRgb guess)
    {
        WarningGroup(m_result.warnings, m_board.pointMap)
            .add(centerOf(marker.box),
                 Tr::tr("markers of about %1, such as the one at %2, are read as %3, the nearest colour in the legend")
                     .arg(exactColorText(marker.color), placeText(marker.box.topLeft()), exactColorText(guess)),
                 Tr::tr("add their colour to the legend"));
    }

    /// A run closes up over squares that are gone or off the path.
    void linkOrder()
    {
        if (m_board.order.empty())
            return;
        const std::vector<int> attached = attachPlaces(placesOf(m_board.order), m_result.centers());
        WarningGroup strays(m_result.warnings, m_board.name());
        auto next = attached.begin();
        for (const OrderRun &run : m_board.order) {
            Square *previous = nullptr;
            for (const QPoint place : run) {
                const int index = *next++;
                if (index == betweenTwoTargets)
                    strays.add(place, Tr::tr("the order names %1, which could be two squares").arg(placeText(place)));
                else if (index < 0)
                    strays.add(place, Tr::tr("the order names %1, which has no square near it").arg(placeText(place)));
                if (index < 0 || !m_result.squares[index].onPath)
                    continue;
                if (previous)
                    previous->next = index;
                previous = &m_result.squares[index];
            }
        }
    }

    void warnOfTouchingMarkers()
    {
        WarningGroup group(m_result.warnings, m_board.pointMap);
        for (const Square &square : m_result.squares) {
            const Marker *marker = square.marker < 0 ? nullptr : &m_scan.markers[square.marker];
            const bool retyped = square.correction >= 0 && m_board.corrections[square.correction].color;
            if (!marker || retyped)
                continue;
            const int longer = std::max(marker->box.width(), marker->box.height());
            if (marker->patches > 1 && longer >= 64 &&
                4 * longer >= std::min(m_scan.size.width(), m_scan.size.height())) {
                group.add(square.center(),
                          Tr::tr("the square at %1 holds %2 large patches of different colours, so markers touch each "
                                 "other or a drawn track, or this is a map")
                              .arg(placeText(square.position))
                              .arg(marker->patches),
                          Tr::tr("name the track's colour with --lines, or read a map of countries with --regions"));
                continue;
            }
            if (!marker->secondColor)
                continue;
            group.add(square.center(),
                      Tr::tr("the square at %1 is both %2 and %3, so two markers probably touch")
                          .arg(placeText(square.position), exactColorText(marker->color),
                               exactColorText(*marker->secondColor)),
                      Tr::tr("leave a gap between them; for a drawn track use --lines, and for a map --regions"));
        }
    }

    void warnOfUnknownColors()
    {
        std::vector<int> counts(m_result.types.size());
        for (const Square &square : m_result.squares)
            ++counts[square.type];
        WarningGroup group(m_result.warnings, m_board.name());
        for (const Square &square : m_result.squares) {
            const int count = std::exchange(counts[square.type], 0);
            if (count == 0 || !m_result.typeOf(square).unknown)
                continue;
            group.add(square.center(),
                      Tr::tr("the legend has no entry for %1, the colour of %n square(s), first at %2", nullptr, count)
                          .arg(exactColorText(m_result.typeOf(square).color), placeText(square.position)));
        }
    }

    void warnOfNoSquares()
    {
        const QString background = exactColorText(m_scan.background);
        const int minArea = m_board.options.scan.minArea;
        Diagnostic problem =
            warning(m_board.pointMap, Tr::tr("there are no markers on the background %1").arg(background));
        if (m_board.pointMap.isEmpty() || !m_scan.markers.empty())
            problem = warning(m_board.name(), Tr::tr("the board has no squares"));
        else if (minArea > 1)
            problem = warning(m_board.pointMap, Tr::tr("no marker has %1 pixels or more").arg(minArea),
                              Tr::tr("lower the smallest area"));
        m_result.warnings.push_back(problem);
    }

    void fitSize()
    {
        m_result.size = QSize(1, 1);
        for (const Square &square : m_result.squares)
            m_result.size = m_result.size.expandedTo({square.box.right() + 1, square.box.bottom() + 1});
    }

    const Board &m_board;
    const Scan &m_scan;
    const Legend *m_legend;
    SquareTypes m_types;
    QHash<QRgb, QRgb> m_guesses;
    QHash<QRgb, int> m_paletteIndices;
    BoardResult m_result;
};

Json regionJson(const BoardResult &result, const Square &square)
{
    const Json fields = result.fieldsOf(square);
    const RegionShape *shape = result.shapeOf(square);
    Json object{{"id", square.id},
                {"type", fields.at("type")},
                {"x", square.position.x()},
                {"y", square.position.y()},
                {"area", shape ? result.areas[square.marker] : 0}};
    for (const auto &[key, value] : fields.items()) {
        if (!isSquareKey(key))
            appendMember(object, key, value);
    }
    Json neighbours = Json::array();
    for (const int other : result.neighbours[&square - result.squares.data()])
        neighbours.push_back(result.squares[other].id);
    appendMember(object, "neighbours", std::move(neighbours));
    Json outlines = Json::array();
    for (size_t index = 0; shape && index < shape->outlines.size(); ++index) {
        Json &corners = outlines.emplace_back(Json::array());
        for (const QPoint corner : shape->outlines[index])
            corners.push_back(pointToJson(corner));
    }
    appendMember(object, "outlines", std::move(outlines));
    return object;
}

} // namespace

Json BoardResult::fieldsOf(const Square &square) const
{
    Json fields = typeOf(square).properties;
    if (const auto own = ownFields.find(square.correction); own != ownFields.end())
        fields.update(own->second);
    return fields;
}

QString BoardResult::labelOf(const Square &square) const
{
    const QString name = displayText(fieldsOf(square).value("name", Json("")));
    return name.isEmpty() ? typeOf(square).name : name;
}

Json BoardResult::toJson(const Square &square) const
{
    if (regions)
        return regionJson(*this, square);
    Json properties = fieldsOf(square);
    Json object = Json::object();
    if (hasIds) {
        properties.erase("id");
        appendMember(object, "id", square.id);
    }
    appendMember(object, "x", square.position.x());
    appendMember(object, "y", square.position.y());
    for (const auto &[key, value] : properties.items()) {
        appendMember(object, key, value);
        if (key == "type" && withSize && !properties.contains("width"))
            appendMember(object, "width", square.box.width());
        if (key == "type" && withSize && !properties.contains("height"))
            appendMember(object, "height", square.box.height());
    }
    return object;
}

std::vector<QPoint> BoardResult::centers() const
{
    std::vector<QPoint> points(squares.size());
    std::ranges::transform(squares, points.begin(), &Square::center);
    return points;
}

std::vector<QPoint> BoardResult::positionsOf(const std::vector<int> &indices) const
{
    std::vector<QPoint> points(indices.size());
    std::ranges::transform(indices, points.begin(), [this](int index) { return squares[index].position; });
    return points;
}

Result<BoardResult> placeSquares(const Board &board, const Scan &scan, const Legend *legend)
{
    const MapFit fit = fitToScan(board, scan);
    return fit.moves() ? SquarePlacer(movedBoard(board, fit), scan, legend, fit).place()
                       : SquarePlacer(board, scan, legend, fit).place();
}

} // namespace tw
