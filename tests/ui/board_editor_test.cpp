#include "core/base/random.h"
#include "core/board/board_file.h"
#include "tests/support/ui/board_driver.h"
#include "ui/board/board_editor.h"
#include "ui/board/panels/square_table.h"

#include <QListWidget>
#include <QMenu>
#include <QSlider>

using namespace tw;
using namespace tw::test;

namespace {

const Places sixInARow{{30, 100}, {70, 100}, {110, 100}, {150, 100}, {190, 100}, {230, 100}};

Places picked(const Places &places, const std::vector<int> &indices)
{
    Places some;
    for (const int index : indices)
        some.push_back(places[index]);
    return some;
}

void clickFirstProblem(BoardDriver &app)
{
    const auto *list = app.find<ProblemsPanel>()->findChild<QListWidget *>();
    app.settle();
    app.clickWidget(list->viewport(), list->visualItemRect(list->item(0)).center());
}

void takeRandomBoardStep(BoardDriver &app, Random &random)
{
    const auto somewhere = [&] {
        const std::vector<Square> &squares = app.board().result().squares;
        return squares.empty() || random.below(4) == 0 ? QPoint(random.below(290), random.below(290))
                                                       : squares[random.below(std::ssize(squares))].center();
    };
    const QStringList keys{"V",      "B",      "O",      "S",      "R",      "H",          "T",    "U",
                           "1",      "2",      "]",      "Del",    "Left",   "Shift+Down", "PgUp", "PgDown",
                           "Ctrl+D", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+Z", "Esc",        "Ins"};
    const Qt::KeyboardModifiers modifiers = random.below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
    const int action = random.below(10);
    const QPoint from = somewhere();
    app.canvas().setFocus();
    if (action < 3)
        app.click(from, random.below(6) == 0 ? Qt::RightButton : Qt::LeftButton, modifiers);
    else if (action < 5)
        app.drag(from, somewhere(), Qt::LeftButton, modifiers);
    else
        app.keys(keys[random.below(keys.size())]);
    if (QWidget *menu = QApplication::activePopupWidget())
        menu->close();
}

} // namespace

class BoardEditorTest : public QObject {
    Q_OBJECT

private slots:
    void canvasTableAndJsonShareTheSelection()
    {
        BoardDriver app;
        QVERIFY(app.openBoard(sixInARow));
        QVERIFY(app.canvas().hasFocus());
        app.click(sixInARow[2]);
        QCOMPARE(app.find<SquareTable>()->selectionModel()->selectedRows().value(0).row(), 2);
        auto *json = app.find<LiveTextView>();
        QCOMPARE(json->marks(), std::vector<TextSpan>{{3}});
        TW_VERIFY_CONTAINS(app.editor()->statusLine().place, "Square 3: road");
        app.clickRow(4);
        QCOMPARE(app.selected(), Places{sixInARow[4]});
        app.clickWidget(json->viewport(), json->pointOf({1, 3}));
        QCOMPARE(app.selected(), Places{sixInARow[0]});
        app.click(sixInARow[5], Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(app.selected(), picked(sixInARow, {0, 5}));
        app.drag({55, 60}, {125, 140});
        QCOMPARE(app.selected(), picked(sixInARow, {1, 2}));
        app.keys("Esc");
        QVERIFY(app.selected().empty());
        QVERIFY(!app.board().isModified());
    }

    void aDragIsLiveAndOneStep()
    {
        BoardDriver app;
        QVERIFY(app.openBoard(sixInARow));
        app.press(sixInARow[1]);
        app.hover({70, 130});
        app.hover({72, 140});
        TW_VERIFY_CONTAINS(app.liveText(), "\"x\":72,\"y\":140");
        app.keys("Esc");
        app.release();
        QCOMPARE(app.walk(), sixInARow);
        app.drag(sixInARow[1], {70, 120});
        QCOMPARE(app.board().undoStack().count(), 1);
        app.keys("Shift+Right");
        app.keys("Up");
        QCOMPARE(app.walk()[1], QPoint(80, 119));
        app.keys("Ctrl+Z");
        app.keys("Ctrl+Z");
        QCOMPARE(app.walk(), sixInARow);
        QCOMPARE(app.selected(), Places{sixInARow[1]});
    }

    void onALargeBoardADragAppliesWhenItEnds()
    {
        BoardDriver app;
        QVERIFY(app.openBoard(snakeOf(56, 16), "'route': 'scan'"));
        app.canvas().setZoom(1);
        app.canvas().centerOn({100, 100});
        app.press({100, 100});
        app.hover({108, 107});
        QCOMPARE(app.selected(), Places{QPoint(100, 100)});
        app.release();
        QCOMPARE(app.selected(), Places{QPoint(108, 107)});
        QCOMPARE(app.board().undoStack().count(), 1);
    }

    void placesRetypesAndDeletes()
    {
        BoardDriver app;
        QVERIFY(app.openBoard(sixInARow));
        app.keys("B");
        app.keys("2");
        app.click({270.5, 100.5});
        app.click(sixInARow[0]);
        app.click(sixInARow[3], Qt::RightButton);
        QCOMPARE(app.walk().size(), 6U);
        TW_VERIFY_CONTAINS(app.liveText(), "{\"x\":30,\"y\":100,\"type\":\"house\"}");
        TW_VERIFY_CONTAINS(app.liveText(), "{\"x\":270,\"y\":100,\"type\":\"house\"}");
        QVERIFY(!app.liveText().contains("150"));
        app.enterProperty("Off the path", "house");
        QCOMPARE(app.walk(), picked(sixInARow, {1, 2, 4, 5}));
    }

    void copiesAndReachesWhatLiesUnder()
    {
        BoardDriver app;
        QVERIFY(app.openBoard(sixInARow));
        app.click(sixInARow[0]);
        app.keys("Ctrl+C");
        app.hover({116, 100});
        app.keys("Ctrl+V");
        QCOMPARE(app.walk().size(), 7U);
        const std::vector<int> pasted = app.board().selection();
        app.click({113, 100}, Qt::LeftButton, Qt::AltModifier);
        QVERIFY(app.board().selection().size() == 1 && app.board().selection() != pasted);
        app.keys("Ctrl+D");
        QCOMPARE(app.walk().size(), 8U);
        app.keys("Ctrl+A");
        app.keys("Del");
        QCOMPARE(app.liveText().trimmed(), "{\"path\":[]}");
    }

    void setsTheStartAndTheDirection()
    {
        BoardDriver app;
        const Places ring = ringOf(3, 100);
        QVERIFY(app.openBoard(ring, "'route': 'loop'"));
        app.click(ring[4]);
        app.keys("S");
        app.keys("R");
        app.click(ring[1]);
        app.keys("H");
        QCOMPARE(app.walk(), picked(ring, {4, 3, 2, 0, 7, 6, 5}));
        TW_VERIFY_CONTAINS(app.liveText(), "\"others\":[\n{\"x\":120,\"y\":20");
    }

    void draggingRowsCorrectsTheOrder()
    {
        BoardDriver app;
        QVERIFY(app.openBoard(sixInARow));
        app.dragRow(3, 1);
        QCOMPARE(app.walk(), picked(sixInARow, {0, 3, 1, 2, 4, 5}));
        app.keys("PgUp");
        QCOMPARE(app.walk(), picked(sixInARow, {3, 0, 1, 2, 4, 5}));
        QCOMPARE(app.selected(), Places{sixInARow[3]});
        QCOMPARE(app.board().undoStack().count(), 2);
    }

    void aFewClicksOrderAGridAndTheSolverFillsIn()
    {
        BoardDriver app;
        Places columns = snakeOf(5, 60);
        QVERIFY(app.openBoard(columns));
        for (QPoint &place : columns)
            place = {280 - place.y(), 280 - place.x()};
        app.keys("O");
        app.click(columns[0]);
        app.keys("S");
        app.click(columns[4], Qt::LeftButton, Qt::ShiftModifier);
        app.click(columns[5]);
        app.drag(columns[6], columns[9]);
        const Places walk = app.walk();
        QCOMPARE(walk.size(), 25U);
        QCOMPARE(routeLength(app.board().result().centers(), app.board().result().path, false), 24 * 60.0);
        QVERIFY(std::equal(columns.begin(), columns.begin() + 10, walk.begin()));
        QCOMPARE(app.board().undoStack().count(), 4);

        app.keys("Esc");
        app.choose("board.backAndForth");
        QCOMPARE(app.walk(), snakeOf(5, 60));
        app.keys("U");
        QVERIFY(app.board().board().order.empty());
    }

    void detectionOptionsApplyLive()
    {
        BoardDriver app;
        std::vector<Dot> dots = dotsAt(sixInARow, 9);
        dots.push_back({{100, 30}});
        app.files.write("specks.png", pointMapPng({300, 200}, dots));
        QVERIFY(app.workspace().showFile(app.files.path("specks.png"), "board"));
        QCOMPARE(app.walk().size(), 7U);
        QTRY_VERIFY(app.problems().contains("speck"));
        clickFirstProblem(app);
        QCOMPARE(app.selected(), Places{QPoint(100, 30)});
        app.clickButton("Board Settings");
        app.enterProperty("Smallest area", "2");
        QCOMPARE(app.walk().size(), 6U);
        app.enterProperty("Tolerance", "250");
        QVERIFY(app.walk().empty());
        app.enterProperty("Tolerance", "lots");
        QCOMPARE(app.board().board().options.scan.tolerance, 250);
    }

    void aTokenWalksTheRoute()
    {
        BoardDriver app;
        QVERIFY(app.openBoard(picked(sixInARow, {0, 1, 2}), "'reverse': true"));
        const BoardScene &scene = static_cast<BoardEditor *>(app.editor())->scene();
        app.keys("P");
        QVERIFY(scene.token.has_value());
        QVERIFY(app.command("board.play")->isChecked());
        const double from = scene.token->x();
        QTRY_VERIFY(!scene.token || scene.token->x() < from);
        QTRY_VERIFY(!scene.token);
        QVERIFY(!app.command("board.play")->isChecked());
    }

    void showsSinglePixelsOverAFadingMap()
    {
        BoardDriver app;
        app.files.write("map.png", pointMapPng({2000, 2000}, {{{1000, 1000}, redMarker}}));
        app.files.write("back.png", pointMapPng({2000, 2000}, {}, blueMarker));
        app.files.write("a.board.json", "{\"point_map\": \"map.png\", \"backdrop\": \"back.png\"}");
        QVERIFY(app.open("a.board.json"));
        const auto shownAt = [&app](QPointF place, QPoint offset) {
            return app.window().grab().toImage().pixel(app.toWindow(place) + offset);
        };
        QCOMPARE(shownAt({1000, 1000}, {-6, 0}), redMarker);
        auto *slider = app.find<QSlider>("mapOpacity");
        QTest::keyClick(slider, Qt::Key_Home);
        QCOMPARE(shownAt({500, 500}, {}), blueMarker);
        QTest::keyClick(slider, Qt::Key_End);
        QCOMPARE(shownAt({500, 500}, {}), 0xFFFFFFFF);
    }

    void aLongSearchCanBeCancelledAndResumed()
    {
        BoardDriver app;
        QVERIFY(app.openBoard(snakeOf(20, 14), "'route': 'scan'"));
        Board loop = app.board().board();
        loop.options.route = RouteKind::Loop;
        app.board().edit("Loop", loop);
        QVERIFY(!app.board().solver().isSettled());
        for (const Jobs::Running &job : app.workspace().jobs().running())
            job.progress->cancel();
        QTRY_VERIFY(app.notices().contains("not final"));
        app.clickButton("Resume");
        QTRY_VERIFY_WITH_TIMEOUT(app.board().solver().isSettled(), 120'000);
        QCOMPARE(app.notices(), QString());
    }

    void aRightClickOffersTheSquaresCommands()
    {
        BoardDriver app;
        QVERIFY(app.openBoard(sixInARow));
        app.click(sixInARow[5], Qt::RightButton);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(app.command("board.start")).center());
        QCOMPARE(app.walk().front(), sixInARow[5]);
    }

    void undoingEverythingRestoresTheStart()
    {
        for (const int seed : {1, 2, 3}) {
            BoardDriver app;
            QVERIFY(app.openBoard(ringOf(seed + 2, 60), seed == 2 ? "'route': 'loop'" : ""));
            const auto state = [&app] {
                app.settle();
                return boardFileText(app.board().board(), {}) + app.liveText().toUtf8();
            };
            const QByteArray start = state();
            Random random(seed);
            for (int step = 0; step < 80; ++step)
                takeRandomBoardStep(app, random);
            const QByteArray end = state();
            QUndoStack &stack = app.board().undoStack();
            const int steps = stack.index();
            QVERIFY(steps > 5);
            stack.setIndex(0);
            QCOMPARE(state(), start);
            QVERIFY(!app.board().hasUnsavedWork());
            stack.setIndex(steps);
            QCOMPARE(state(), end);
            app.keys("Ctrl+S");
            app.keys("Ctrl+W");
            QVERIFY(app.open("a.board.json"));
            QCOMPARE(state(), end);
        }
    }

    void aLadderIsLinkedWithoutChangingTheRoute()
    {
        BoardDriver app;
        const Places row{{30, 100}, {90, 100}, {150, 60}, {210, 100}, {150, 180}};
        QVERIFY(app.openBoard(row));
        app.click(row[3]);
        app.keys("E");
        const Places route = app.walk();
        QCOMPARE(route.back(), row[3]);
        app.keys("L");
        QTest::keyClicks(app.find<QWidget>("linkKind"), "ladder");
        app.clickWidget(app.find<QWidget>("linkOneWay"), QPoint(8, 10));
        app.drag(row[4], row[0]);
        app.click(row[1]);
        app.click(row[3]);
        QCOMPARE(app.walk(), route);
        TW_VERIFY_CONTAINS(app.liveText(),
                           "{\"from\":3,\"to\":4,\"kind\":\"ladder\",\"one_way\":true},\n{\"from\":5,\"to\":2,");
        app.click((row[1] + row[3]) / 2, Qt::RightButton);
        QCOMPARE(app.board().result().links.size(), 1U);
        app.keys("V");
        app.click(row[0]);
        app.enterProperty("Kind", "snake");
        app.enterProperty("Add field", "price");
        app.enterProperty("price", "60");
        TW_VERIFY_CONTAINS(app.liveText(), "\"type\":\"road\",\"price\":60}");
        TW_VERIFY_CONTAINS(app.liveText(), "{\"from\":5,\"to\":2,\"kind\":\"snake\",\"one_way\":true}");
        app.board().undoStack().setIndex(0);
        QVERIFY(!app.liveText().contains("id"));
    }

    void aMapIsReadAsRegionsAndGetsASeaRoute()
    {
        BoardDriver app;
        app.files.write("map.png", pointMapPng({300, 200}, {{{20, 20}, redMarker, 70},
                                                            {{90, 20}, greenMarker, 70},
                                                            {{200, 110}, blueMarker, 70}}));
        QVERIFY(app.workspace().showFile(app.files.path("map.png"), "board"));
        QTRY_VERIFY(app.problems().contains("large patches"));
        app.editor()->problems().at(0).fixes.at(0).take();
        QTRY_COMPARE(app.board().result().neighbours, (std::vector<std::vector<int>>{{1}, {0}, {}}));
        app.canvas().setFocus();
        app.keys("L");
        app.drag({95, 25}, {265, 175});
        TW_VERIFY_CONTAINS(app.liveText(), "\"neighbours\":[1,3]");
        app.drag({25, 25}, {95, 25}, Qt::RightButton);
        QCOMPARE(app.board().result().neighbours, (std::vector<std::vector<int>>{{}, {2}, {1}}));
        QVERIFY(!app.command("board.reverse")->isEnabled());
    }

    void newEntriesHaveANameAndATypeAndAFileBoxTakesNoShortcuts()
    {
        BoardDriver app;
        QVERIFY(app.openBoard({{30, 100}, {90, 100}}));
        QWidget *backdrop = app.find<QWidget>("Backdrop");
        backdrop->setFocus();
        app.keys("R");
        QVERIFY(!app.board().board().options.reverse);
        app.click({30, 100});
        app.enterProperty("Colour", "ffe000");
        QTRY_VERIFY(app.problems().contains("no entry"));
        app.editor()->problems().at(0).fixes.at(0).take();
        TW_VERIFY_CONTAINS(app.liveText(), "\"type\":\"Yellow\"");
        const LegendEntry &added = app.board().legendDocument()->legend().entries.back();
        QVERIFY(added.name == "Yellow" && !added.value);
    }
};

TW_UI_TEST_MAIN(BoardEditorTest)
#include "board_editor_test.moc"
