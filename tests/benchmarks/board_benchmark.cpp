#include "core/base/random.h"
#include "core/board/markers/point_map.h"
#include "tests/support/timing.h"
#include "tests/support/ui/board_driver.h"

#include <set>

using namespace tw;
using namespace tw::test;

namespace {

/// In reading order, and never touching.
Places scatteredPlaces(int count)
{
    Random random(count);
    std::set<std::pair<int, int>> taken;
    while (std::ssize(taken) < count) {
        const int y = 4 * random.between(1, 1020);
        taken.emplace(y, 4 * random.between(1, 1020));
    }
    Places places;
    for (const auto &[y, x] : taken)
        places.emplace_back(x, y);
    return places;
}

} // namespace

class BoardBenchmark : public QObject {
    Q_OBJECT

private slots:
    void scanning()
    {
        const QImage picture = pointMapOf({4096, 4096}, dotsAt(scatteredPlaces(60), 12));
        for (const QByteArray &bytes : {pointMapPng({4096, 4096}, dotsAt(scatteredPlaces(60), 12)), jpegOf(picture)}) {
            Progress progress;
            size_t markers = 0;
            const double time =
                millisecondsFor([&] { markers = scanPointMap(bytes, "map", {}, progress)->markers.size(); });
            QCOMPARE(markers, 60U);
            qInfo("scanning a 4096x4096 %s: %.0f ms", bytes.startsWith("\x89PNG") ? "PNG" : "JPEG", time);
        }
    }

    void routing()
    {
        for (const int count : {100, 1'000, 10'000, 100'000}) {
            const RouteRequest request{scatteredPlaces(count), true};
            Progress progress;
            Route route;
            const double time = millisecondsFor([&] { route = shortestRoute(request, progress).value(); });
            QCOMPARE(std::ssize(route), count);
            qInfo("a loop through %d squares: %.0f ms, %.0f px", count, time, routeLength(request.points, route, true));
        }
    }

    void dragging()
    {
        for (const int count : {40, 1'000, 10'000, 100'000}) {
            BoardDriver user;
            const Places places = scatteredPlaces(count);
            user.files.write("map.png", pointMapPng({4096, 4096}, dotsAt(places)));
            // A loop's own search would take longer than the measurement.
            user.files.write("a.board.json", count > 1'000 ? "{\"point_map\": \"map.png\", \"route\": \"scan\"}"
                                                           : "{\"point_map\": \"map.png\", \"route\": \"loop\"}");
            QVERIFY(user.open("a.board.json"));
            const QPoint from = places[count / 2];
            user.press(from);
            measureFrames(QString("dragging among %1 squares").arg(count), count > 1'000 ? 20 : 200,
                          [&](int step) { user.hover(from + QPoint(60 + 10 * (step % 40), 50)); });
            PauseMeter pauses;
            user.release();
            QTest::qWait(600);
            qInfo("dropping it: longest pause %.0f ms", pauses.takeLongest());
            QVERIFY(user.board().isModified());
        }
    }
};

TW_UI_TEST_MAIN(BoardBenchmark)
#include "board_benchmark.moc"
