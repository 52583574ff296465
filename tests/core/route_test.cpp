#include "core/base/random.h"
#include "core/board/route/point_index.h"
#include "core/board/route/route.h"
#include "tests/support/board_fixtures.h"
#include "tests/support/scratch.h"

#include <numeric>

using namespace tw;
using namespace tw::test;

namespace {

Places inReadingOrder(Places places)
{
    std::ranges::sort(places, {}, [](QPoint place) { return std::pair(place.y(), place.x()); });
    return places;
}

Places randomPlaces(int count, Random &random, int extent = 1000)
{
    Places places(count);
    for (QPoint &place : places)
        place = {random.below(extent), random.below(extent)};
    return inReadingOrder(places);
}

Route solved(const RouteRequest &request)
{
    Progress progress;
    return shortestRoute(request, progress).value();
}

Places walked(const Places &places, bool closed, std::optional<QPoint> start = {})
{
    RouteRequest request{inReadingOrder(places), closed};
    if (start)
        request.start = static_cast<int>(std::ranges::find(request.points, *start) - request.points.begin());
    Places walk;
    for (const int index : solved(request))
        walk.push_back(request.points[index]);
    return walk;
}

Route everyIndex(size_t count)
{
    Route route(count);
    std::iota(route.begin(), route.end(), 0);
    return route;
}

bool obeys(const RouteRequest &request, const Route &route)
{
    for (size_t stop = 0; stop < route.size(); ++stop) {
        const int next = request.next.empty() ? -1 : request.next[route[stop]];
        const bool dropped = !request.closed && next == request.start;
        const bool last = stop + 1 == route.size();
        if (next >= 0 && !dropped && ((last && !request.closed) || next != route[last ? 0 : stop + 1]))
            return false;
    }
    return request.start < 0 || route.front() == request.start;
}

RouteRequest randomRequest(int count, Random &random, int extent = 1000)
{
    RouteRequest request{randomPlaces(count, random, extent), random.coin()};
    request.start = random.coin() ? random.below(count) : -1;
    request.next.assign(count, -1);
    Route shuffled = everyIndex(count);
    for (int i = 1; i < count; ++i)
        std::swap(shuffled[i], shuffled[random.below(i + 1)]);
    const int pinnedShare = random.below(5);
    for (int i = 1; i < count; ++i) {
        if (random.below(4) < pinnedShare)
            request.next[shuffled[i - 1]] = shuffled[i];
    }
    return request;
}

} // namespace

class RouteTest : public QObject {
    Q_OBJECT

private slots:
    void smallRoutesAreTheShortestThatKeepThePins()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const RouteRequest request = randomRequest(random.between(1, 7), random);
            const Route route = solved(request);
            Route other = everyIndex(request.points.size());
            QVERIFY(std::ranges::is_permutation(route, other));
            QVERIFY(obeys(request, route));
            const double length = routeLength(request.points, route, request.closed);
            do {
                QVERIFY(!obeys(request, other) || routeLength(request.points, other, request.closed) > length - 1e-6);
            } while (std::ranges::next_permutation(other).found);
        }
    }

    void largeRoutesKeepThePinsAndTheirDirection()
    {
        Random random(2);
        for (int round = 0; round < 80; ++round) {
            // A tiny extent puts many points on top of each other.
            const RouteRequest request = randomRequest(random.between(13, 45), random, round % 4 == 0 ? 3 : 1000);
            const Route route = solved(request);
            QVERIFY(std::ranges::is_permutation(route, everyIndex(request.points.size())));
            QVERIFY2(obeys(request, route), QByteArray::number(round));
        }
    }

    void ringsRunClockwise_data()
    {
        QTest::addColumn<int>("side");
        QTest::newRow("exact") << 4;
        QTest::newRow("searched") << 11;
    }
    void ringsRunClockwise()
    {
        QFETCH(int, side);
        Places ring = ringOf(side);
        QCOMPARE(walked(ring, true), ring);
        QCOMPARE(walked(ring, false), ring);
        for (size_t turn = 0; turn < ring.size(); ++turn) {
            std::ranges::rotate(ring, ring.begin() + 1);
            QCOMPARE(walked(ring, true, ring.front()), ring);
            QCOMPARE(walked(ring, false, ring.front()), ring);
        }
    }

    void anOpenRouteStartsAtTheEndThatIsReadFirst()
    {
        for (const int count : {5, 40}) {
            Places slope;
            for (int i = 0; i < count; ++i)
                slope.emplace_back(2000 - i * i, 10 * i);
            QCOMPARE(walked(slope, false), slope);
        }
    }

    void aGridIsWalkedRowByRow()
    {
        const Places snake = snakeOf(10);
        QCOMPARE(walked(snake, false, snake.front()), snake);
        Random random(3);
        Places uneven = snake;
        for (QPoint &place : uneven)
            place += QPoint(random.between(-4, 4), random.between(-4, 4));
        QCOMPARE(backAndForth(uneven, {0, 1000}), everyIndex(uneven.size()));
    }

    void comesCloseToAKnownOptimum()
    {
        // Every hop is at least one step long, and a grid with an even side has a tour of such hops only.
        const Places grid = inReadingOrder(snakeOf(16, 10));
        QVERIFY(routeLength(grid, solved({grid, true}), true) <= 1.01 * 256 * 10);
        // Points in convex position are best walked along their hull.
        Places parabola;
        for (int x = -100; x <= 100; ++x)
            parabola.emplace_back(30 * x, x * x);
        const Places sorted = inReadingOrder(parabola);
        QCOMPARE(routeLength(sorted, solved({sorted, true}), true), routeLength(parabola, everyIndex(201), true));
    }

    void oneInputGivesOneRouteEverywhere()
    {
        Random random(4);
        const Route route = solved({randomPlaces(150, random)});
        const auto mix = [](quint64 hash, int index) { return mixBits(hash + index); };
        QCOMPARE(std::accumulate(route.begin(), route.end(), quint64{0}, mix), quint64{5110796309682211790});
    }

    void stopsWhenCancelled()
    {
        Random random(5);
        Progress progress;
        progress.cancel();
        QVERIFY(!shortestRoute({randomPlaces(500, random)}, progress));
    }

    void theIndexAgreesWithAPlainSearch()
    {
        Random random(6);
        const Places places = randomPlaces(300, random, 60);
        const PointIndex index(places);
        for (const QPoint probe : randomPlaces(40, random, 70)) {
            const auto distance = [&](int point) { return squaredDistance(places[point], probe); };
            Route all = everyIndex(places.size());
            std::ranges::sort(all, {}, distance);
            QVERIFY(std::ranges::equal(index.nearest(probe, 5), std::span(all).first(5), {}, distance, distance));
            const QRect area(probe, QSize(9, 14));
            std::erase_if(all, [&](int point) { return !area.contains(places[point]); });
            QVERIFY(std::ranges::is_permutation(index.inside(area), all));
        }
    }
};

QTEST_GUILESS_MAIN(RouteTest)
#include "route_test.moc"
