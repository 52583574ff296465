#include "core/base/files/file_io.h"
#include "core/base/random.h"
#include "core/board/board_edit.h"
#include "core/board/board_file.h"
#include "core/board/board_route.h"
#include "core/board/board_text.h"
#include "core/board/markers/point_map.h"
#include "core/board/regions/region_geometry.h"
#include "core/board/route/point_index.h"
#include "core/board/route/track_walk.h"
#include "core/image/image_writer.h"
#include "tests/support/board_fixtures.h"
#include "tests/support/scratch.h"

#include <QPainter>

#include <numeric>

using namespace tw;
using namespace tw::test;

namespace {

/// A board over a picture in memory.
struct Sketch {
    explicit Sketch(const QImage &picture, const ScanOptions &options = {})
    {
        board.options.scan = options;
        board.options.anchor = Anchor::Center;
        redraw(picture);
    }

    void redraw(const QImage &picture)
    {
        Progress progress;
        scan = scanPointMap(encodePng(picture), "map.png", board.options.scan, progress).value();
        solve();
    }

    void solve()
    {
        Progress progress;
        result = placeSquares(board, scan, nullptr).value();
        TW_VERIFY_OK(routeSquares(board, result, progress));
    }

    /// Through the file, so that what cannot be saved does not count.
    void edit(const std::function<void(BoardEdit &)> &change)
    {
        BoardEdit edit(board, result);
        change(edit);
        Diagnostics warnings;
        board = parseBoard(boardFileText(edit.finish(), {}), {}, warnings).value();
        solve();
    }

    [[nodiscard]] int at(QPoint place) const
    {
        return static_cast<int>(std::ranges::find(result.squares, place, &Square::position) - result.squares.begin());
    }

    /// With `'` for `"`, on one line.
    [[nodiscard]] QString json() const
    {
        const BoardJsonLines lines(result);
        std::string text;
        for (int line = 0; line < lines.count(); ++line)
            text += lines.text(line);
        return QString::fromStdString(text).replace('"', '\'');
    }

    Board board;
    Scan scan;
    BoardResult result;
};

QImage markersAround(const Places &centers, QSize size = {400, 400})
{
    std::vector<Dot> dots;
    for (const QPoint center : centers)
        dots.push_back({center - QPoint(1, 1), redMarker, 3});
    return pointMapOf(size, dots);
}

QImage mapOfLetters(const QStringList &rows)
{
    QImage map(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x)
            map.setPixel(x, y,
                         rows[y][x] == '.'   ? 0xFFFFFFFF
                         : rows[y][x] == '#' ? 0xFF000000
                                             : 0xFF000000 | rows[y][x].unicode());
    }
    return map;
}

const Places uneven{{20, 30}, {70, 24}, {130, 50}, {150, 110}, {100, 150}, {40, 120}};

} // namespace

class BoardLinksTest : public QObject {
    Q_OBJECT

private slots:
    void aFixedEndHoldsForAnyNumberOfSquares()
    {
        Random random(5);
        for (const int count : {2, 3, 7, 13, 30}) {
            for (int round = 0; round < 6; ++round) {
                RouteRequest request;
                for (int point = 0; point < count; ++point)
                    request.points.emplace_back(random.between(0, 999), 5 * point);
                request.end = random.between(0, count - 1);
                request.start = round % 2 == 0 ? -1 : (request.end + 1) % count;
                request.next.assign(count, -1);
                if (round >= 3)
                    request.next[(request.end + 1) % count] = request.end;
                Progress progress;
                Route route = shortestRoute(request, progress).value();
                QCOMPARE(route.back(), request.end);
                QVERIFY(request.start < 0 || route.front() == request.start);
                std::ranges::sort(route);
                QCOMPARE(std::unique(route.begin(), route.end()) - route.begin(), count);
            }
        }
    }

    void aTrackIsWalkedArmByArm()
    {
        const auto walk = [](int count, const std::vector<std::pair<int, int>> &links, int start = -1, int end = -1) {
            RouteRequest request{.start = start, .end = end};
            for (int point = 0; point < count; ++point)
                request.points.emplace_back(point % 2 * 7, 10 * point);
            return walkTrack(request, links).route;
        };
        QCOMPARE(walk(4, {{1, 0}, {0, 3}, {3, 2}}), (Route{1, 0, 3, 2}));
        QCOMPARE(walk(4, {{1, 0}, {0, 3}, {3, 2}}, -1, 1), (Route{2, 3, 0, 1}));
        // A ladder, a junction whose line touches three squares, and a track in two pieces.
        QCOMPARE(walk(6, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {1, 4}}), (Route{0, 1, 2, 3, 4, 5}));
        QCOMPARE(walk(8, {{0, 1}, {1, 2}, {1, 3}, {2, 3}, {2, 4}, {3, 5}, {4, 6}, {5, 6}, {6, 7}}),
                 (Route{0, 1, 2, 4, 3, 5, 6, 7}));
        QCOMPARE(walk(4, {{0, 2}, {1, 3}}, 3), (Route{3, 1, 0, 2}));

        Random random(9);
        for (int round = 0; round < 200; ++round) {
            std::vector<std::pair<int, int>> links;
            for (int link = random.between(0, 20); link > 0; --link) {
                const int from = random.between(0, 10);
                links.emplace_back(from, random.between(from + 1, 11));
            }
            Route route = walk(12, links, round % 2 == 0 ? 3 : -1, round % 3 == 0 ? 8 : -1);
            QVERIFY(round % 2 != 0 || route.front() == 3);
            std::ranges::sort(route);
            Route all(12);
            std::iota(all.begin(), all.end(), 0);
            QCOMPARE(route, all);
        }
    }

    void aSmoothLineIsATrackAndAGreyMarkerIsNot()
    {
        const Places ring{{40, 40}, {340, 60}, {300, 100}, {60, 90}};
        QImage picture = pointMapOf({400, 140}, {});
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::black, 3));
        painter.drawPolygon(ring.data(), 4);
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const QPoint center : ring)
            painter.fillRect(boxAround(center, {15, 15}), center == ring[1] ? Qt::gray : Qt::red);
        painter.end();
        TW_VERIFY_CONTAINS(Sketch(picture).result.warnings.at(0).remedy, "--lines");

        Sketch sketch(picture, {.lines = 0xFF000000});
        QCOMPARE(walkOf(sketch.result), ring);
        QVERIFY(sketch.result.closed && sketch.result.warnings.empty());
        TW_VERIFY_CONTAINS(sketch.json(),
                           "'links':[{'from':1,'to':2},{'from':1,'to':3},{'from':2,'to':4},{'from':3,'to':4}]");
        sketch.edit([&](BoardEdit &edit) { edit.removeLink(sketch.at(ring[0]), sketch.at(ring[1])); });
        QCOMPARE(walkOf(sketch.result), (Places{ring[0], ring[3], ring[2], ring[1]}));

        Progress progress;
        const Scan lossy = scanPointMap(jpegOf(picture, 85), "map.jpg", {.lines = 0xFF000000}, progress).value();
        QCOMPARE(lossy.markers.size(), 4U);
        QCOMPARE(lossy.track.size(), 4U);
    }

    void linksLeaveTheRouteAndIdsStayWhateverMoves()
    {
        Sketch sketch(markersAround(uneven));
        sketch.edit([&](BoardEdit &edit) { edit.setStart(sketch.at(uneven[0])); });
        QVERIFY(boardFileText(sketch.board, {}).contains("\"version\": 1"));
        const Places route = walkOf(sketch.result);
        sketch.edit([&](BoardEdit &edit) { edit.setLink(sketch.at(uneven[4]), sketch.at(uneven[1]), "snake", true); });
        QVERIFY(boardFileText(sketch.board, {}).contains("\"version\": 2"));
        QCOMPARE(walkOf(sketch.result), route);
        TW_VERIFY_CONTAINS(sketch.json(), "'links':[{'from':6,'to':1,'kind':'snake','one_way':true}]");

        sketch.edit([&](BoardEdit &edit) {
            edit.move(sketch.at(uneven[1]), {0, 300});
            edit.remove(sketch.at(uneven[2]));
            edit.add({200, 5, 1, 1}, blueMarker);
            edit.changeFields(sketch.at(uneven[4]), [](Json &fields) { fields["price"] = 60; });
        });
        Places more = uneven;
        more.emplace_back(300, 2);
        sketch.redraw(markersAround(more));
        for (const char *square : {"'id':1,'x':70,'y':324", "'id':7,'x':200", "'id':8,'x':300",
                                   "'id':6,'x':100,'y':150,'type':'e01010','price':60"})
            TW_VERIFY_CONTAINS(sketch.json(), square);
        sketch.edit([&](BoardEdit &edit) { edit.remove(sketch.at(uneven[4])); });
        QVERIFY(sketch.result.links.empty() && sketch.result.warnings.empty());
    }

    void correctionsFollowAMapThatIsScaledAndShifted()
    {
        Sketch sketch(markersAround(uneven));
        sketch.edit([&](BoardEdit &edit) {
            edit.setStart(sketch.at(uneven[3]));
            edit.move(sketch.at(uneven[1]), {5, -10});
            edit.recolor(sketch.at(uneven[2]), blueMarker);
            edit.options().ids = true;
        });
        Places moved;
        for (const QPoint place : uneven)
            moved.push_back(2 * place + QPoint(60, 35));
        moved.emplace_back(10, 390);
        sketch.redraw(markersAround(moved));
        for (int turn = 0; turn < 2; ++turn) {
            QVERIFY(sketch.result.warnings.empty());
            QCOMPARE(walkOf(sketch.result).front(), moved[3]);
            TW_VERIFY_CONTAINS(sketch.json(), "'id':1,'x':210,'y':63");
            TW_VERIFY_CONTAINS(sketch.json(), "'id':3,'x':320,'y':135,'type':'1030e0'");
            sketch.edit([&](BoardEdit &edit) { edit.recolor(sketch.at(moved[0]), greenMarker); });
        }
    }

    void whatCouldBeTwoMarkersIsReported()
    {
        Sketch sketch(markersAround({{20, 20}, {60, 20}, {100, 20}}));
        sketch.board.corrections = {{.at = {40, 20}, .removed = true}};
        sketch.solve();
        QCOMPARE(sketch.result.squares.size(), 3U);
        TW_VERIFY_CONTAINS(sketch.result.warnings.at(0).cause, "two markers");
    }

    void regionsHaveIslandsHolesAndNeighbours()
    {
        Sketch sketch(mapOfLetters({"............", ".aaaaa##bb..", ".accca##bb.a", ".accca......", ".accca.d....",
                                    ".aaaaa..e..."}),
                      {.background = 0xFFFFFFFF, .lines = 0xFF000000, .regions = true});
        TW_VERIFY_CONTAINS(sketch.json(), "'area':17,'neighbours':[2,3],'outlines':[[[1,1],[6,1],[6,6],[1,6]],"
                                          "[[11,2],[12,2],[12,3],[11,3]],[[2,5],[5,5],[5,2],[2,2]]]");
        TW_VERIFY_CONTAINS(sketch.json(), "{'id':3,'type':'000063','x':3,'y':3,'area':9,'neighbours':[1],");
        QVERIFY(sketch.result.neighbours[3].empty());

        sketch.edit([](BoardEdit &edit) {
            edit.setLink(3, 1, "sea", true);
            edit.removeLink(0, 1);
            edit.changeFields(4, [](Json &fields) { fields["owner"] = "red"; });
        });
        sketch.redraw(mapOfLetters({"......", ".e.dd.", ".cabb."}));
        TW_VERIFY_CONTAINS(sketch.json(),
                           "{'id':5,'type':'000065','x':1,'y':1,'area':1,'owner':'red','neighbours':[3]");
        TW_VERIFY_CONTAINS(sketch.json(), "'area':2,'neighbours':[],");
        TW_VERIFY_CONTAINS(sketch.json(), "'links':[{'from':4,'to':2,'kind':'sea','one_way':true}]");
    }

    void randomMapsAreMeasuredExactly()
    {
        Random random(3);
        for (int round = 0; round < 12; ++round) {
            QImage picture = pointMapOf({24, 18}, {});
            for (int patch = 0; patch < 12; ++patch) {
                const QRect box{QPoint{random.between(-2, 20), random.between(-2, 14)},
                                QSize{random.between(1, 12), random.between(1, 12)}};
                QPainter(&picture).fillRect(box, QColor(0, 0, random.between(1, 4)));
            }
            const Scan scan = Sketch(picture, {.background = 0xFFFFFFFF, .regions = true}).scan;
            for (size_t region = 0; region < scan.markers.size(); ++region) {
                const auto isInside = [&](QPoint pixel) {
                    return picture.valid(pixel) && picture.pixel(pixel) == scan.markers[region].color;
                };
                const auto depthOf = [&](QPoint pixel) {
                    qint64 least = 1000;
                    for (int other = 0; other < 26 * 20; ++other) {
                        if (const QPoint outside(other % 26 - 1, other / 26 - 1); !isInside(outside))
                            least = std::min(least, squaredDistance(pixel, outside));
                    }
                    return least;
                };
                const qint64 deepest = depthOf(scan.markers[region].box.topLeft());
                for (int pixel = 0; pixel < 24 * 18; ++pixel) {
                    const QPoint place(pixel % 24, pixel / 24);
                    int winding = 0;
                    for (const QPolygon &outline : (*scan.regions)[region].outlines)
                        winding += !QPolygonF(outline).containsPoint(place + QPointF(0.5, 0.5), Qt::OddEvenFill) ? 0
                                   : isHole(outline)                                                             ? -1
                                                                                                                 : 1;
                    QCOMPARE(winding, isInside(place) ? 1 : 0);
                    QVERIFY(!isInside(place) || depthOf(place) <= deepest);
                }
            }
        }
    }

    void aVersion2FileOpensAndIsWrittenAsItWas()
    {
        const QString path = sourcePath("tests/data/board_v2.board.json");
        Diagnostics warnings;
        const Board board = readBoard(path, warnings).value();
        QCOMPARE(boardFileText(board, path), readFile(path).value());
        Progress progress;
        const BoardResult result = convertBoard(board, progress).value().result;
        QCOMPARE(displayText(result.toJson(result.squares[result.path.back()])),
                 "{\"id\":2,\"x\":30,\"y\":4,\"type\":\"inn\",\"price\":8,\"name\":\"The Oar\"}");
        QCOMPARE(result.links.size(), 1U);
        QCOMPARE(result.warnings.size(), 1U);
        TW_VERIFY_CONTAINS(result.warnings[0].cause, "inn 5, at (50, 20): \"price\" is \"dear\"");
    }

    void badLinksAndIdsAreRefusedWithTheirLine()
    {
        for (QString text : {"'links': [{'from': 1, 'to': 1}]", "'links': [3]", "'markers': [[1, 2, 3], [4, 5, 3]]",
                             "'markers': [['red']]", "'corrections': [{'at': [1, 1], 'fields': {'x': 2}}]",
                             "'last_id': -1", "'lines': 7"}) {
            Diagnostics warnings;
            const Result<Board> board = parseBoard("{\n" + text.replace('\'', '"') + '}', "a.board.json", warnings);
            QVERIFY2(!board && board.error().line == 2, qPrintable(text));
        }
    }
};

QTEST_GUILESS_MAIN(BoardLinksTest)
#include "board_links_test.moc"
