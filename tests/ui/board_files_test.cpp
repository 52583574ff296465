#include "core/formats/formats.h"
#include "tests/support/cli_process.h"
#include "tests/support/ui/board_driver.h"
#include "ui/board/board_exports.h"

using namespace tw;
using namespace tw::test;

class BoardFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aJpegBecomesAnExportedLoop()
    {
        BoardDriver app;
        const Places ring = ringOf(6);
        std::vector<Dot> dots = dotsAt(ring, 10);
        dots[10].color = greenMarker;
        const QByteArray jpeg = jpegOf(pointMapOf({260, 260}, dots, 0xFFF4ECD8));
        app.files.write("map.jpg", jpeg);
        app.expectFileDialog("map.jpg");
        app.choose("file.openAsBoard");
        app.settle();
        QTest::keyClick(app.find<QWidget>("Route"), Qt::Key_Down);
        app.click(ring[10] + QPoint(5, 5));
        app.keys("S");
        app.keys("2");
        app.enterProperty("Exported type", "go");
        app.expectFileDialog("map.board.json");
        app.keys("Ctrl+S");
        app.keys("Ctrl+E");

        QVERIFY(!app.board().hasUnsavedWork());
        QCOMPARE(app.files.read("map.jpg"), jpeg);
        TW_VERIFY_CONTAINS(app.files.read("map.board.json"), "\"legend\": \"legend.json\"");
        QCOMPARE(app.files.read("map.json"), runCli(app.files, {"board", "map.board.json"}).out);
        const Json path = parseJson(app.files.read("map.json"), "map.json").value().root["path"];
        QCOMPARE(path.size(), ring.size());
        QVERIFY(path[0]["type"] == "go");
        for (size_t stop = 0; stop < ring.size(); ++stop)
            QVERIFY((QPoint(path[stop]["x"], path[stop]["y"]) - ring[(stop + 10) % ring.size()]).manhattanLength() <=
                    2);

        TW_VERIFY_OK(app.board().useLegend({}));
        QVERIFY(!app.liveText().contains("go"));
        app.keys("Ctrl+Z");

        // The image now leads to its board file.
        app.keys("Ctrl+W");
        QCOMPARE(app.workspace().showFile(app.files.path("map.jpg"), "board")->title(), "map.board.json");
    }

    void aPointMapIsOfferedAsABoardAndItsTypesAreNamed()
    {
        BoardDriver app;
        app.files.copyFolder(sourcePath("resources/examples/board"), "board");
        QVERIFY(app.open("board/points.png"));
        QTRY_VERIFY(app.notices().contains("point map"));
        app.clickButton("Open as Board");
        app.settle();
        app.keys("1");
        app.enterProperty("Name", "Step");
        TW_VERIFY_CONTAINS(app.liveText(), "\"type\":\"Step\"");
        app.enterProperty("Name", "Plain");
        TW_VERIFY_CONTAINS(app.liveText(), "\"type\":\"Plain\"");
        app.enterProperty("Exported type", "road");
        app.enterProperty("Name", "Street");
        TW_VERIFY_CONTAINS(app.liveText(), "\"type\":\"road\"");
        QCOMPARE(app.board().undoStack().count(), 4);
    }

    void aBoardIsMadeFromNothing()
    {
        BoardDriver app;
        app.files.write("back.png", pointMapPng({400, 300}, {}, 0xFF336699));
        app.choose("board.new");
        app.expectFileDialog("back.png");
        app.clickButton("Use Backdrop…");
        app.settle();
        app.canvas().setFocus();
        app.keys("B");
        const Places places{{50, 50}, {150, 60}, {250, 90}};
        for (const QPoint place : places)
            app.click(place + QPointF(0.5, 0.5));
        QCOMPARE(app.walk(), places);
        app.expectFileDialog("new.board.json");
        app.keys("Ctrl+S");
        // An untouched proposal is no part of the board.
        QVERIFY(!app.files.exists("legend.json"));
        QCOMPARE(runCli(app.files, {"board", "new.board.json"}).out.trimmed(), app.liveText().toUtf8().trimmed());
    }

    void everyExportIsTheCommandLines()
    {
        BoardDriver app;
        app.files.copyFolder(sourcePath("resources/examples/board"), "board");
        QVERIFY(app.open("board/trail.board.json"));
        QVERIFY(app.board().diagnostics().empty());
        QCOMPARE(app.board().result().typeOf(app.board().result().squares[app.board().result().path[0]]).name, "start");
        app.drag(app.walk()[3], app.walk()[3] + QPoint(0, 30));
        app.keys("Ctrl+S");
        for (const ExportFormat *format : app.board().exportFormats()) {
            const QString name = "out." + format->extension;
            app.expectFileDialog(name);
            app.choose("file.export." + format->id);
            const QByteArray exported = app.files.read(name);
            QVERIFY(!exported.isEmpty());
            QCOMPARE(runCli(app.files, {"board", "board/trail.board.json", "-t", name}).exitCode, 0);
            QCOMPARE(app.files.read(name), exported);
        }
    }

    void exportsANewPointMapButNeverTheDesigners()
    {
        BoardDriver app;
        const Places ring = ringOf(3, 100);
        QVERIFY(app.openBoard(ring, "'route': 'loop', 'reverse': true, 'fields': {'order': 'a'}"));
        const QByteArray original = app.files.read("map.png");
        app.drag(ring[1], {120, 50});
        app.expectFileDialog("new.png");
        app.choose("board.exportPointMap");
        const QByteArray reread =
            runCli(app.files, {"board", "new.png", "--fields", "order=a", "--anchor", "center"}).out;
        TW_VERIFY_CONTAINS(reread, "{\"x\":120,\"y\":50,\"type\":\"e01010\",\"order\":8}\n]");
        Progress progress;
        TW_VERIFY_CONTAINS(pointMapExporter(app.board(), app.files.path("map.png"))(progress).at(0).cause,
                           "one of the inputs");
        QCOMPARE(app.files.read("map.png"), original);
    }

    void followsANewPointMap()
    {
        BoardDriver app;
        Places row{{30, 100}, {90, 100}, {150, 100}, {210, 100}};
        QVERIFY(app.openBoard(row));
        app.click(row[1]);
        app.keys("Del");
        app.click(row[3]);
        app.keys("H");
        app.writeMap({{33, 104}, {93, 104}, {153, 104}, {210, 200}});
        QTRY_COMPARE(app.walk(), (Places{{33, 104}, {153, 104}, {210, 200}}));
        QTRY_VERIFY(app.problems().contains("(213, 104) has no marker near it"));
        app.editor()->problems().at(0).fixes.at(0).take();
        QTRY_COMPARE(app.problems(), QString());
        QCOMPARE(app.board().board().corrections.size(), 1U);
    }

    void aHalfWrittenPointMapIsWaitedOut()
    {
        BoardDriver app;
        const Places row{{30, 100}, {90, 100}};
        QVERIFY(app.openBoard(row));
        app.files.write("map.png", app.files.read("map.png").first(60));
        QTRY_VERIFY(app.problems().contains("truncated"));
        QCOMPARE(app.walk(), row);
        app.keys("Ctrl+E");
        QVERIFY(!app.files.exists("a.json"));
        app.writeMap({{30, 100}});
        QTRY_COMPARE(app.walk().size(), 1U);
    }

    void anImageOpenedAsABoardExportsBesideItself()
    {
        BoardDriver app;
        app.writeMap({{30, 100}, {90, 100}});
        const QByteArray otherLegend = "{\"colors\": {}}";
        app.files.write("legend.json", otherLegend);
        QVERIFY(app.workspace().showFile(app.files.path("map.png"), "board"));
        app.settle();
        app.keys("1");
        app.enterProperty("Exported type", "road");
        app.keys("Ctrl+E");
        TW_VERIFY_CONTAINS(app.files.read("map.json"), "road");
        TW_VERIFY_CONTAINS(app.files.read("map.legend.json"), "road");
        QCOMPARE(app.files.read("legend.json"), otherLegend);
        app.expectFileDialog("map.board.json");
        app.keys("Ctrl+S");

        app.restart();
        QVERIFY(app.open("map.board.json"));
        app.keys("R");
        app.keys("Ctrl+E");
        QCOMPARE(app.files.read("map.json").trimmed(), app.liveText().toUtf8().trimmed());
    }

    void reloadsTheBoardFileAsAnUndoStep()
    {
        BoardDriver app;
        const Places row{{30, 100}, {90, 100}};
        QVERIFY(app.openBoard(row));
        app.files.write("a.board.json", "{\"point_map\": \"map.png\", \"reverse\": true}");
        QTRY_COMPARE(app.walk(), (Places{row[1], row[0]}));
        QVERIFY(!app.board().isModified());
        app.keys("Ctrl+Z");
        QCOMPARE(app.walk(), row);
        TW_VERIFY_CONTAINS(app.liveText(), "road");
    }

    void aReloadedLegendLeavesTheBoardUnmodified()
    {
        BoardDriver app;
        QVERIFY(app.openBoard({{30, 100}, {90, 100}}));
        app.files.write("legend.json", R"({"colors": {"e01010": {"object": {"type": "lane"}}}})");
        QTRY_VERIFY(app.liveText().contains("lane"));
        QVERIFY(!app.board().isModified());
        QVERIFY(!app.board().hasUnsavedWork());
        app.keys("R");
        QVERIFY(app.board().isModified());
        app.keys("Ctrl+Z");
        QVERIFY(!app.board().hasUnsavedWork());
    }

    void anotherLegendIsUsedOnlyAfterAskingAboutEdits()
    {
        BoardDriver app;
        QVERIFY(app.openBoard({{30, 100}, {90, 100}}));
        app.files.write("other.json", R"({"colors": {"e01010": {"object": {"type": "lane"}}}})");
        app.keys("1");
        app.enterProperty("Exported type", "street");
        const auto useOther = [&app](const QString &answer) {
            app.expectFileDialog("other.json");
            app.expectQuestion(answer);
            app.choose("board.useLegend");
            app.settle();
        };
        useOther("Cancel");
        TW_VERIFY_CONTAINS(app.liveText(), "street");
        useOther("Discard");
        TW_VERIFY_CONTAINS(app.liveText(), "lane");
        QVERIFY(!app.files.read("legend.json").contains("street"));
        app.canvas().setFocus();
        app.keys("Ctrl+Z");
        TW_VERIFY_CONTAINS(app.liveText(), "street");
        useOther("Save");
        TW_VERIFY_CONTAINS(app.liveText(), "lane");
        TW_VERIFY_CONTAINS(app.files.read("legend.json"), "street");
    }

    void missingFilesAreProblemsAndLoseNothing()
    {
        BoardDriver app;
        app.files.write("a.board.json", "{\"point_map\": \"map.png\", \"legend\": \"legend.json\","
                                        "\"corrections\": [{\"at\": [30, 100], \"removed\": true}]}");
        QVERIFY(app.open("a.board.json"));
        QTRY_COMPARE(app.problems().count("does not exist"), 2);
        app.keys("R");
        app.keys("Ctrl+S");
        app.keys("Ctrl+E");
        TW_VERIFY_CONTAINS(app.notices(), "Not exported");
        TW_VERIFY_CONTAINS(app.files.read("a.board.json"), "legend.json");
        app.writeMap({{30, 100}, {90, 100}});
        app.files.write("legend.json", "{\"colors\": {\"e01010\": {\"object\": {\"type\": \"road\"}}}}");
        QTRY_VERIFY(app.liveText().contains("road"));
        QCOMPARE(app.walk(), Places{QPoint(90, 100)});
        QTRY_COMPARE(app.problems(), QString());
        QVERIFY(!app.board().isModified());
    }

    void anUntitledBoardComesBackFromItsRecoveryCopy()
    {
        BoardDriver app;
        app.writeMap({{30, 100}, {90, 100}});
        QVERIFY(app.workspace().showFile(app.files.path("map.png"), "board"));
        app.settle();
        app.drag({30, 100}, {30, 150});
        app.keys("1");
        app.enterProperty("Exported type", "road");
        app.settle();
        const QString json = app.liveText();
        TW_VERIFY_CONTAINS(json, "road");
        const DocumentSource copy{{}, app.board().recoverySnapshot()().value(), {}, app.board().companions()};
        app.workspace().show(app.workspace().kind("board")->load(app.workspace(), copy).value());
        app.settle();
        QCOMPARE(app.liveText(), json);
    }

    void closingDuringASearchIsSafe()
    {
        BoardDriver app;
        app.writeMap(snakeOf(40, 16));
        QVERIFY(app.workspace().showFile(app.files.path("map.png"), "board"));
        QTRY_COMPARE(app.board().result().squares.size(), 1600U);
        app.keys("Ctrl+W");
        QVERIFY(app.editor() == nullptr);
        QTRY_VERIFY(app.workspace().jobs().running().empty());
    }
};

TW_UI_TEST_MAIN(BoardFilesTest)
#include "board_files_test.moc"
