#include "core/base/files/file_io.h"
#include "core/base/random.h"
#include "core/board/board_text.h"
#include "core/board/markers/point_map.h"
#include "core/image/image_writer.h"
#include "tests/support/timing.h"
#include "tests/support/ui/board_driver.h"

#include <cmath>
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

/// 13,000 provinces with ragged borders, each in its own colour.
QImage provinceMap()
{
    QImage map(5632, 2048, QImage::Format_ARGB32);
    for (int y = 0; y < map.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(map.scanLine(y));
        for (int x = 0; x < map.width(); ++x) {
            const int column = std::clamp(static_cast<int>((x + 6 * std::sin(y / 7.0)) * 200 / map.width()), 0, 199);
            const int line = std::clamp(static_cast<int>((y + 6 * std::sin(x / 9.0)) * 65 / map.height()), 0, 64);
            row[x] = qRgb(column, line, 90);
        }
    }
    return map;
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

    void regions()
    {
        const Scratch files;
        const Board board{.pointMap = files.write("map.png", encodePng(provinceMap())),
                          .options = {.scan = {.background = 0xFFFFFFFF, .regions = true}}};
        size_t regions = 0;
        const double time = millisecondsFor([&] {
            Progress progress;
            const BoardResult result = convertBoard(board, progress).value().result;
            TW_VERIFY_OK(
                writeFile(files.path("map.json"), [&](ByteSink &sink) { return writeBoardJson(result, false, sink); }));
            regions = result.squares.size();
        });
        QCOMPARE(regions, 13'000U);
        qInfo("5632x2048 with 13,000 regions, from PNG to JSON: %.0f ms", time);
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
