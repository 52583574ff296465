#include "core/board/squares.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/attachment.h"
#include "core/board/board_options.h"
#include "core/board/markers/point_map.h"
#include "core/board/square_types.h"
#include "core/board/warning_group.h"

#include <algorithm>

namespace tw {
namespace {

class SquarePlacer {
public:
    SquarePlacer(const Board &board, const Scan &scan, const Legend *legend)
        : m_board(board), m_scan(scan), m_types(board.options, legend)
    {
        m_result.size = scan.size;
        m_result.warnings = scan.warnings;
        m_result.withSize = board.options.withSize;
        m_result.closed = board.options.routeKind() == RouteKind::Loop;
    }

    Result<BoardResult> place()
    {
        addSquares();
        if (std::ssize(m_result.squares) > limits::boardSquares)
            return fail(tooManySquares(m_board.name()));
        std::ranges::stable_sort(m_result.squares, {}, [](const Square &square) {
            return std::pair(square.position.y(), square.position.x());
        });
        m_result.types = std::move(m_types.types);
        for (int index = 0; index < std::ssize(m_result.squares); ++index)
            (m_result.squares[index].onPath ? m_result.path : m_result.others).push_back(index);
        m_result.hasOthers = m_board.options.offPath || !m_result.others.empty();
        linkOrder();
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
        const std::vector<int> attached = attachCorrections(m_board.corrections, m_scan.markers);
        std::vector<bool> corrected(m_scan.markers.size());
        WarningGroup strays(m_result.warnings, m_board.name());
        for (int index = 0; index < std::ssize(attached); ++index) {
            const Correction &correction = m_board.corrections[index];
            if (attached[index] >= 0)
                corrected[attached[index]] = true;
            if (attached[index] >= 0 || correction.addedSize)
                addSquare(attached[index], index);
            else
                strays.add(correction.at,
                           Tr::tr("the correction at %1 has no marker near it").arg(placeText(correction.at)));
        }
        for (int marker = 0; marker < std::ssize(corrected); ++marker) {
            if (!corrected[marker])
                addSquare(marker, -1);
        }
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
        square.onPath = correction.onPath.value_or(!m_types.types[square.type].offPath);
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
        const std::vector<int> attached = attachPlaces(placesOf(m_board.order), m_result.centers());
        WarningGroup strays(m_result.warnings, m_board.name());
        auto next = attached.begin();
        for (const OrderRun &run : m_board.order) {
            Square *previous = nullptr;
            for (const QPoint place : run) {
                const int index = *next++;
                if (index < 0)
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
            if (!marker || !marker->secondColor || retyped)
                continue;
            group.add(square.center(),
                      Tr::tr("the square at %1 is both %2 and %3, so two markers probably touch")
                          .arg(placeText(square.position), exactColorText(marker->color),
                               exactColorText(*marker->secondColor)),
                      Tr::tr("leave a gap between them"));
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
    SquareTypes m_types;
    QHash<QRgb, QRgb> m_guesses;
    QHash<QRgb, int> m_paletteIndices;
    BoardResult m_result;
};

} // namespace

Json BoardResult::toJson(const Square &square) const
{
    const Json &properties = typeOf(square).properties;
    Json object = Json::object();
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
    return SquarePlacer(board, scan, legend).place();
}

} // namespace tw
