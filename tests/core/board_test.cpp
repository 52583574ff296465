#include "core/base/files/file_io.h"
#include "core/base/random.h"
#include "core/board/board_edit.h"
#include "core/board/board_file.h"
#include "core/board/board_options.h"
#include "core/board/board_problems.h"
#include "core/board/board_route.h"
#include "core/board/markers/point_map.h"
#include "core/board/point_map_writer.h"
#include "tests/support/board_fixtures.h"
#include "tests/support/scratch.h"

using namespace tw;
using namespace tw::test;

namespace {

/// A board over markers that need no image.
struct Table {
    explicit Table(const std::vector<Dot> &dots, RouteKind route = RouteKind::Open)
    {
        board.options.route = route;
        draw(dots);
    }

    void draw(const std::vector<Dot> &dots)
    {
        scan = {.size = {500, 500}};
        for (const Dot &dot : dots)
            scan.markers.push_back({QRect(dot.at, QSize(dot.side, dot.side)), dot.color});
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

    [[nodiscard]] int at(QPoint position) const
    {
        return static_cast<int>(std::ranges::find(result.squares, position, &Square::position) -
                                result.squares.begin());
    }

    Board board;
    Scan scan;
    BoardResult result;
};

QString causesOf(const Diagnostics &diagnostics)
{
    QString text;
    for (const Diagnostic &diagnostic : diagnostics)
        text += diagnostic.toString() + '\n';
    return text;
}

Places shifted(Places places, QPoint by)
{
    for (QPoint &place : places)
        place += by;
    return places;
}

QString boardRefusal(const QString &text)
{
    Diagnostics warnings;
    return failureOf(parseBoard(text, "a.board.json", warnings));
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsReadAndWriteEverySource()
    {
        constexpr QRgb color = qRgba(123, 45, 6, 128);
        const std::map<QString, int> values{{"r", 123}, {"r100", 1}, {"r10", 2}, {"r1", 3},
                                            {"g10", 4}, {"b", 6},    {"a", 128}, {"a%", 50}};
        for (const auto &[name, value] : values) {
            const FieldSource source = FieldSource::parse(name.toUpper()).value();
            QCOMPARE(source.read(color), value);
            for (int wanted = 0; wanted <= source.largest(); ++wanted)
                QCOMPARE(source.read(source.write(color, wanted).value()), wanted);
        }
        QVERIFY(!FieldSource::parse("r%"));
        QVERIFY(!FieldSource::parse("r10")->write(qRgb(200, 0, 0), 6));
    }

    void version1FilesStayAsTheyAre()
    {
        const QString path = sourcePath("tests/data/board_v1.board.json");
        Diagnostics warnings;
        const Result<Board> board = readBoard(path, warnings);
        TW_VERIFY_OK(board);
        QCOMPARE(board->backdrop, sourcePath("tests/data/art/backdrop.jpg"));
        QCOMPARE(board->options.scan, (ScanOptions{0xFFFFFFFF, autoTolerance, true, 3}));
        QCOMPARE(board->corrections.at(0), (Correction{{10, 20}, {}, QPoint(12, 25), 0x8000FF00, false}));
        QCOMPARE(board->order, (std::vector<OrderRun>{{{90, 20}, {90, 60}}}));
        TW_VERIFY_CONTAINS(causesOf(warnings), "unknown key \"studio\"");
        QCOMPARE(boardFileText(*board, path), readFile(path).value());
    }

    void commentsAreKept()
    {
        Diagnostics warnings;
        const Result<Board> board = parseBoard(
            "{\"route\": \"loop\", // Monopoly\n\"corrections\": [\n{\"at\": [1, 2], \"removed\": true} // Logo\n]}",
            "a.board.json", warnings);
        TW_VERIFY_OK(board);
        TW_VERIFY_CONTAINS(boardFileText(*board, "a.board.json"),
                           "\"route\": \"loop\", // Monopoly\n  // Logo\n  \"corrections\": [");
    }

    void mistakesHaveALineAndACause()
    {
        TW_VERIFY_CONTAINS(boardRefusal("{\n\"route\": \"ring\"}"),
                           ":2: error: \"route\": expected one of: open, loop");
        TW_VERIFY_CONTAINS(boardRefusal("{\"route\": 5, \"version\": 7}"),
                           "version 7, but this program reads only up to version 2");
        TW_VERIFY_CONTAINS(boardRefusal("{\"corrections\": [\n{\"at\": [1, 2]},\n{\"add\": [1, 2]}]}"), ":3: error");
        TW_VERIFY_CONTAINS(boardRefusal("{\"start\": [1000001, 0]}"), "limit");
        TW_VERIFY_CONTAINS(boardRefusal("{\"fields\": {\"x\": \"r\"}}"), "cannot be fields");
        TW_VERIFY_CONTAINS(boardRefusal("[]"), "object");
        Diagnostics warnings;
        QCOMPARE(parseBoard("{\"start\": [206.0, 65.0]}", "a", warnings).value().options.start.value(),
                 QPoint(206, 65));
        QVERIFY(parseBoard("{\"Route\": \"LOOP\", \"revers\": true, /* soon */}", "a", warnings)->options.route ==
                RouteKind::Loop);
        TW_VERIFY_CONTAINS(causesOf(warnings), "did you mean \"reverse\"");
    }

    void correctionsSurviveANewExport()
    {
        const Places ring = ringOf(5);
        Table table(dotsAt(ring, 6), RouteKind::Loop);
        table.edit([&](BoardEdit &edit) {
            edit.move(table.at(ring[1]), {0, -9});
            edit.recolor(table.at(ring[2]), blueMarker);
            edit.remove(table.at(ring[3]));
            edit.setOnPath(table.at(ring[4]), false);
            edit.pinOrder({table.at(ring[9]), table.at(ring[8])});
            edit.add({QPoint(100, 150), QSize(6, 6)}, greenMarker);
        });
        const QPoint drift(5, -7);
        table.draw(dotsAt(shifted(ring, drift), 6));
        QCOMPARE(causesOf(table.result.warnings), QString());
        const Places walk = walkOf(table.result);
        QCOMPARE(walk.size(), ring.size() - 1);
        QVERIFY(std::ranges::count(walk, ring[1] + QPoint(0, -9) + drift) == 1 &&
                std::ranges::count(walk, QPoint(100, 150) + drift) == 1);
        QCOMPARE(table.result.typeOf(table.result.squares[table.at(ring[2] + drift)]).name, "1030e0");
        QCOMPARE(table.result.positionsOf(table.result.others), Places{ring[4] + drift});
        QCOMPARE(std::ranges::find(walk, ring[9] + drift)[1], ring[8] + drift);
    }

    void aStrayCorrectionIsKeptAndReported()
    {
        Places row{{20, 20}, {60, 20}, {100, 20}, {140, 20}, {180, 20}};
        Table table(dotsAt(row));
        table.edit([](BoardEdit &edit) { edit.recolor(4, blueMarker); });
        row.back() = {180, 40};
        table.draw(dotsAt(row));
        QCOMPARE(table.result.typeOf(table.result.squares[4]).color, blueMarker);
        row.back() = {180, 41};
        table.draw(dotsAt(row));
        table.edit([](BoardEdit &edit) { edit.move(0, {1, 0}); });
        TW_VERIFY_CONTAINS(causesOf(table.result.warnings), "correction at (180, 20) has no marker");
        QCOMPARE(table.result.typeOf(table.result.squares[4]).color, redMarker);
        table.edit([&](BoardEdit &edit) { edit.discardStrays(table.scan); });
        QCOMPARE(table.board.corrections.size(), 1U);
    }

    void anAddedSquareIsNotDoubledOnceItIsDrawn()
    {
        Table table(dotsAt({{20, 20}, {60, 20}}, 4));
        table.edit([](BoardEdit &edit) { edit.add({QPoint(100, 20), QSize(4, 4)}, redMarker); });
        table.draw(dotsAt({{20, 20}, {60, 20}, {101, 21}}, 4));
        QCOMPARE(table.result.squares.size(), 3U);
        table.edit([](BoardEdit &edit) { edit.remove(2); });
        QCOMPARE(table.result.squares.size(), 2U);
    }

    void theStartAndThePinsFollowAMovedSquare()
    {
        const Places ring = ringOf(4);
        Table table(dotsAt(ring, 8), RouteKind::Loop);
        table.edit([&](BoardEdit &edit) {
            edit.setStart(table.at(ring[5]));
            edit.pinOrder({table.at(ring[5]), table.at(ring[4])});
        });
        table.edit([&](BoardEdit &edit) { edit.move(table.at(ring[5]), {200, 0}); });
        table.edit([](BoardEdit &edit) { edit.setAnchor(Anchor::Center); });
        QCOMPARE(walkOf(table.result)[0], ring[5] + QPoint(204, 4));
        QCOMPARE(walkOf(table.result)[1], ring[4] + QPoint(4, 4));
    }

    void anyOrderCanBeAskedFor()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            Table table(dotsAt(ringOf(round % 2 == 0 ? 3 : 5)), static_cast<RouteKind>(round % 3));
            table.board.options.reverse = random.coin();
            table.solve();
            for (int step = 0; step < 3; ++step) {
                Route wanted = table.result.path;
                const int moved = wanted[random.below(std::ssize(wanted))];
                std::erase(wanted, moved);
                const auto placed =
                    wanted.insert(wanted.begin() + random.below(std::ssize(wanted) + 1), moved) - wanted.begin();
                table.edit([&](BoardEdit &edit) { edit.reorder(wanted); });
                QVERIFY2(table.result.path == wanted,
                         qPrintable(QString("round %1, step %2, to %3").arg(round).arg(step).arg(placed)));
            }
        }
    }

    void theWalkBeginsAtTheChosenStart()
    {
        for (int round = 0; round < 6; ++round) {
            Table table(dotsAt(ringOf(3)), static_cast<RouteKind>(round % 3));
            table.board.options.reverse = round >= 3;
            table.solve();
            table.edit([](BoardEdit &edit) { edit.setStart(3); });
            QCOMPARE(table.result.path.front(), 3);
        }
    }

    void pinsNeverCloseARing()
    {
        Table table(dotsAt(ringOf(3)));
        table.edit([](BoardEdit &edit) { edit.pinOrder({0, 1, 2, 4}); });
        table.edit([](BoardEdit &edit) { edit.pinOrder({4, 0}); });
        QCOMPARE(table.result.path.size(), 8U);
        QCOMPARE(table.result.squares[4].next, 0);
        table.edit([](BoardEdit &edit) { edit.unpinAll(); });
        QVERIFY(table.board.order.empty());
    }

    void pointsOutLikelySlips()
    {
        std::vector<Dot> dots = dotsAt(ringOf(6), 10);
        QCOMPARE(causesOf(likelySlips({}, Table(dots, RouteKind::Loop).result)), QString());
        dots.push_back({{450, 450}});
        Table table(dots, RouteKind::Loop);
        table.edit([&](BoardEdit &edit) {
            edit.pinOrder({table.at({20, 20}), table.at({220, 220}), table.at({220, 20}), table.at({20, 220})});
        });
        const QString slips = causesOf(likelySlips(table.board, table.result));
        TW_VERIFY_CONTAINS(slips, "(450, 450) is far smaller");
        TW_VERIFY_CONTAINS(slips, "far longer");
        TW_VERIFY_CONTAINS(slips, "crosses itself");
    }

    void anExportedPointMapHoldsTheOrder()
    {
        const Places snake = snakeOf(4);
        Table table(dotsAt(snake, 5));
        setBoardOption(table.board.options, "fields", "order=b,toll=g");
        table.edit([&](BoardEdit &edit) { edit.setStart(table.at(snake[0])); });
        Progress progress;
        const Result<QByteArray> png = encodePointMap(table.board, table.result, 0xFFFFFFFF, "new.png", progress);
        TW_VERIFY_OK(png);

        Table reread({}, RouteKind::Order);
        reread.board.options.fields = table.board.options.fields;
        reread.scan = scanPointMap(*png, "new.png", {}, progress).value();
        reread.solve();
        QCOMPARE(walkOf(reread.result), snake);
        QCOMPARE(displayText(reread.result.toJson(reread.result.squares[0])),
                 "{\"x\":20,\"y\":20,\"type\":\"e01010\",\"order\":16,\"toll\":16}");

        setBoardOption(table.board.options, "fields", "order=b1");
        TW_VERIFY_CONTAINS(failureOf(encodePointMap(table.board, table.result, 0, "new.png", progress)),
                           "10 does not fit in b1");
        table.board.options.fields.clear();
        table.edit([](BoardEdit &edit) { edit.move(0, {35, 0}); });
        TW_VERIFY_CONTAINS(failureOf(encodePointMap(table.board, table.result, 0, "new.png", progress)),
                           "touches another");
    }
};

QTEST_GUILESS_MAIN(BoardTest)
#include "board_test.moc"
