#include "core/base/random.h"
#include "tests/support/ui/level_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QRadioButton>
#include <QSpinBox>

using namespace tw;
using namespace tw::test;

namespace {

using Rows = QStringList;

Rows emptyRows(int width, int height)
{
    return Rows(height, QString(width, '.'));
}

void expectResize(LevelDriver &user, QSize size, int anchor)
{
    user.expectDialog([=](QDialog &dialog) {
        dialog.findChild<QSpinBox *>("width")->setValue(size.width());
        dialog.findChild<QSpinBox *>("height")->setValue(size.height());
        dialog.findChild<QRadioButton *>(QString("anchor%1").arg(anchor))->click();
        dialog.accept();
    });
}

void doSomething(LevelDriver &user, Random &random)
{
    const auto anyCell = [&] {
        return QPoint(random.below(user.level().grid().size.width()), random.below(user.level().grid().size.height()));
    };
    const QStringList tools{"B", "E", "F", "L", "U", "O", "M", "M", "W"};
    const QStringList keys{"X",   "Y", "Z", "Shift+Z", "Del",     "Ctrl+X",  "Ctrl+V",   "Ctrl+Shift+B",
                           "Esc", "]", "[", "Shift+X", "Shift+U", "Shift+F", "Alt+Down", "Ctrl+Z"};
    const int action = random.below(20);
    if (action < 10) {
        if (random.coin())
            user.keys("Esc");
        user.type(tools[random.below(tools.size())] + ' ' + QString::number(random.between(1, 5)));
        user.dragCells(anyCell(), anyCell(), random.below(5) == 0 ? Qt::RightButton : Qt::LeftButton);
    } else if (action < 18) {
        user.keys(keys[random.below(keys.size())]);
    } else if (action == 18) {
        user.enterProperty("Value", random.coin() ? "[1,[2]]" : QString::number(random.below(999)));
    } else {
        expectResize(user, {random.between(60, 80), random.between(10, 70)}, random.below(9));
        user.choose("level.resize");
    }
}

} // namespace

class LevelToolsTest : public QObject {
    Q_OBJECT

private slots:
    void largeEditsArriveFromTheBackground()
    {
        LevelDriver user;
        user.files.write("legend.json", LevelDriver::standardLegend());
        QVERIFY(user.open(writeLevel(user.files, "a.png", CellImage::blank({1100, 1000}, colorOfLetter('.')))));
        const auto walls = [&user] {
            return user.level().analysis().census(user.level().cellLayer())->cellsByEntry()[1];
        };
        user.keys("F");
        user.clickCell({500, 500});
        QCOMPARE(walls(), 1'100'000);
        user.keys("W");
        user.clickCell({500, 500});
        user.keys("Right");
        QCOMPARE(walls(), 1'099'000);
        user.type("Ctrl+Z Ctrl+Z");
        QCOMPARE(walls(), 0);
        QVERIFY(!user.level().isModified());
    }

    void aFastStrokeHasNoGapsAndTheJsonFollowsIt()
    {
        LevelDriver user(emptyRows(6, 2));
        user.press(user.centreOf({0, 0}));
        user.hover(user.centreOf({4, 0}));
        TW_VERIFY_CONTAINS(user.liveText(), "[[1,1,1,1,1,0],");
        user.release();
        QCOMPARE(user.shownAt(user.centreOf({2, 0})), colorOfLetter('#'));
        QVERIFY(user.level().isModified());
        user.keys("Ctrl+Z");
        QCOMPARE(user.rows(), emptyRows(6, 2));
        QVERIFY(!user.level().isModified());
    }

    void escapeRollsAGestureBack()
    {
        for (const QString tool : {"B", "F", "U"}) {
            LevelDriver user(emptyRows(4, 2));
            user.keys(tool);
            user.press(user.centreOf({0, 0}));
            user.hover(user.centreOf({3, 1}));
            QVERIFY(user.rows() != emptyRows(4, 2));
            user.keys("Esc");
            user.release();
            QCOMPARE(user.rows(), emptyRows(4, 2));
            QCOMPARE(user.level().undoStack().count(), 0);
        }
    }

    void theBrushHasSizesAGhostAndStraightLines()
    {
        LevelDriver user(emptyRows(7, 4));
        user.type("5 ] ]");
        user.hover(user.centreOf({1, 1}));
        QVERIFY(user.shownAt(user.centreOf({2, 2})) != colorOfLetter('.'));
        QCOMPARE(user.shownAt(user.centreOf({3, 2})), colorOfLetter('.'));
        user.clickCell({1, 1});
        user.type("[ [ 2");
        user.clickCell({3, 0});
        user.clickCell({6, 3}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(user.rows(), Rows({"bbb#...", "bbb.#..", "bbb..#.", "......#"}));
    }

    void erasingLeavesTheEmptyColour()
    {
        LevelDriver user({"####"}, LevelDriver::standardLegend().insert(1, "\"empty\": \"0000ff\","));
        user.clickCell({0, 0}, Qt::RightButton);
        user.keys("E");
        user.dragCells({2, 0}, {3, 0});
        QCOMPARE(user.rows(), Rows("b#bb"));
        user.keys("3");
        user.clickCell({1, 0});
        QCOMPARE(user.rows(), Rows("brbb"));
    }

    void fillIsContiguousOrEverywhere()
    {
        LevelDriver user({"..#.", ".#.."});
        user.type("G 5");
        user.clickCell({0, 0});
        QCOMPARE(user.rows(), Rows({"bb#.", "b#.."}));
        user.clickButton("Contiguous");
        user.keys("3");
        user.clickCell({2, 0});
        QCOMPARE(user.rows(), Rows({"bbr.", "br.."}));
    }

    void shapes()
    {
        LevelDriver user(emptyRows(5, 5));
        const auto draw = [&](const QString &keys, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
            user.type("Ctrl+Z " + keys);
            user.dragCells({0, 0}, to, Qt::LeftButton, modifiers);
            return user.rows();
        };
        QCOMPARE(draw("L", {4, 1}), Rows({"##...", "..###", ".....", ".....", "....."}));
        QCOMPARE(draw("L", {4, 1}, Qt::ShiftModifier), Rows({"#####", ".....", ".....", ".....", "....."}));
        QCOMPARE(draw("U", {3, 2}), Rows({"####.", "#..#.", "####.", ".....", "....."}));
        QCOMPARE(draw("O", {4, 2}, Qt::ShiftModifier), Rows({".###.", "#...#", "#...#", "#...#", ".###."}));
        QCOMPARE(draw("Shift+U", {4, 4}), Rows({".###.", "#####", "#####", "#####", ".###."}));
        QCOMPARE(draw("U", {2, 2}), Rows({"###..", "###..", "###..", ".....", "....."}));
    }

    void pickingChoosesTheCellsEntry()
    {
        LevelDriver user({"rb.."});
        user.keys("I");
        user.clickCell({0, 0});
        user.keys("B");
        user.clickCell({2, 0});
        user.clickCell({1, 0}, Qt::LeftButton, Qt::AltModifier);
        user.clickCell({3, 0});
        QCOMPARE(user.rows(), Rows("rbrb"));
    }

    void mirrorsAndTheSelectionBoundPainting()
    {
        LevelDriver user(emptyRows(4, 3));
        user.type("Shift+X Shift+Y");
        user.clickCell({0, 0});
        QCOMPARE(user.rows(), Rows({"#..#", "....", "#..#"}));
        user.selectCells({0, 0, 3, 2});
        user.type("F 5");
        user.clickCell({1, 1});
        QCOMPARE(user.rows(), Rows({"#bb#", "bbb.", "#..#"}));
    }

    void aMovedSelectionFloatsOverWhatItPasses()
    {
        LevelDriver user({"rg##..", "......"});
        user.selectCells({0, 0, 2, 1});
        user.dragCells({0, 0}, {2, 0});
        QCOMPARE(user.rows(), Rows({"..rg..", "......"}));
        user.type("Down Right");
        QCOMPARE(user.rows(), Rows({"..##..", "...rg."}));
        user.dragCells({3, 1}, {0, 1}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(user.rows(), Rows({"..##..", "rg.rg."}));
        user.type("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(user.rows(), Rows({"rg##..", "......"}));
        QCOMPARE(user.level().selection().bounds(), QRect(0, 0, 2, 1));
    }

    void theWandAddsAndSubtracts()
    {
        LevelDriver user({"##.b", "#.#b"});
        user.keys("W");
        user.clickCell({0, 0});
        user.clickCell({3, 0}, Qt::LeftButton, Qt::ShiftModifier);
        user.keys("M");
        user.clickCell({3, 1}, Qt::RightButton);
        user.keys("Del");
        QCOMPARE(user.rows(), Rows({"....", "..#b"}));
    }

    void aSelectionFlipsAndRotates()
    {
        LevelDriver user({"...", "r#b", "..."});
        user.selectCells({0, 1, 3, 1});
        user.keys("X");
        QCOMPARE(user.rows(), Rows({"...", "b#r", "..."}));
        user.keys("Z");
        QCOMPARE(user.rows(), Rows({".b.", ".#.", ".r."}));
        user.type("Y Shift+Z");
        QCOMPARE(user.rows(), Rows({"...", "r#b", "..."}));
    }

    void theClipboardHoldsAnImage()
    {
        LevelDriver user({"r#..", "bbbb"});
        user.selectCells({0, 0, 2, 1});
        user.keys("Ctrl+X");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(2, 1));
        QCOMPARE(QGuiApplication::clipboard()->image().pixel(0, 0), colorOfLetter('r'));
        user.hover(user.centreOf({2, 1}));
        user.keys("Ctrl+V");
        QCOMPARE(user.rows(), Rows({"....", "bbr#"}));

        QImage foreign(4, 2, QImage::Format_ARGB32);
        foreign.fill(0);
        foreign.setPixel(0, 0, colorOfLetter('g'));
        foreign.setPixel(3, 1, colorOfLetter('.'));
        QGuiApplication::clipboard()->setImage(foreign);
        user.keys("Ctrl+V");
        QCOMPARE(user.rows(), Rows({"g...", "bbr."}));

        QGuiApplication::clipboard()->setText("words");
        user.keys("Ctrl+V");
        TW_VERIFY_CONTAINS(user.notices(), "no image");
    }

    void aStampTilesAndTurns()
    {
        LevelDriver user({"r#....", "......", "......"});
        user.selectCells({0, 0, 2, 1});
        user.keys("Ctrl+Shift+B");
        user.dragCells({0, 1}, {4, 1});
        user.keys("X");
        user.clickCell({2, 2});
        user.keys("Esc");
        user.clickCell({5, 2});
        QCOMPARE(user.rows(), Rows({"r#....", "r#r#r#", "..#r.#"}));
    }

    void replacingResizingAndCropping()
    {
        LevelDriver user({"#r", "r#"});
        user.expectDialog([](QDialog &dialog) {
            dialog.findChild<QComboBox *>("from")->setCurrentText("Bat");
            dialog.findChild<QComboBox *>("to")->setCurrentText("Water");
            dialog.accept();
        });
        user.choose("level.replace");
        expectResize(user, {4, 3}, 7);
        user.choose("level.resize");
        QCOMPARE(user.rows(), Rows({"....", ".#b.", ".b#."}));
        user.choose("level.trim");
        QCOMPARE(user.rows(), Rows({"#b", "b#"}));
        user.selectCells({0, 1, 2, 1});
        user.choose("level.crop");
        QCOMPARE(user.rows(), Rows("b#"));
    }

    void toolsFollowHexNeighbours()
    {
        LevelDriver user({".#.", "#.#", "###"}, LevelDriver::standardLegend().insert(1, "\"grid\": \"hex-pointy\","));
        user.type("F 5");
        user.clickCell({1, 1});
        QCOMPARE(user.rows(), Rows({".#b", "#b#", "###"}));
        user.type("B 3 ]");
        user.clickCell({1, 1});
        QCOMPARE(user.rows(), Rows({".rr", "rrr", "#rr"}));
    }

    void theJsonIsLinkedBothWays()
    {
        LevelDriver user({"..", "#r"});
        auto *view = user.find<LiveTextView>();
        user.hover(user.centreOf({1, 1}));
        QVERIFY(view->marks() == (std::vector<TextSpan>{{2, 3, 1}, {3, 11, 26}}));
        const QPointF edge = user.level().grid().box({0, 1}).topLeft() + QPointF(8, 0);
        const QRgb before = user.shownAt(edge);
        user.clickWidget(view->viewport(), view->pointOf({2, 1}));
        QVERIFY(view->marks() == (std::vector<TextSpan>{{2, 1, 1}}));
        QVERIFY(user.shownAt(edge) != before);
    }

    void hexesKeepTheirShapeWhenMovedPastedAndTurned()
    {
        LevelDriver user({"....", "rg..", ".b..", "....", "...."},
                         LevelDriver::standardLegend().insert(1, "\"grid\": \"hex-pointy\","));
        user.selectCells({0, 1, 2, 2});
        user.clickCell({0, 2}, Qt::RightButton);
        user.keys("Ctrl+C");
        user.dragCells({1, 1}, {2, 2});
        QCOMPARE(user.rows(), Rows({"....", "....", ".rg.", ".b..", "...."}));
        user.hover(user.centreOf({1, 0}));
        user.keys("Ctrl+V");
        QCOMPARE(user.rows(), Rows({".rg.", ".b..", ".rg.", ".b..", "...."}));
        user.type("Ctrl+Z Ctrl+Z Z Z Z");
        QCOMPARE(user.level().selection().count(), 3);
        QVERIFY(user.level().isModified());
        user.type("Shift+Z Shift+Z Shift+Z");
        QVERIFY(!user.level().isModified());
    }

    void croppingAndResizingKeepHexesOnTheirLines()
    {
        LevelDriver user({"...", ".#.", ".#.", "..."},
                         LevelDriver::standardLegend().insert(1, "\"grid\": \"hex-pointy\","));
        user.choose("level.trim");
        QCOMPARE(user.rows(), Rows({".", "#", "#"}));
        expectResize(user, {1, 6}, 7);
        user.choose("level.resize");
        QCOMPARE(user.rows(), Rows({".", ".", ".", "#", "#", "."}));
    }

    void aDragPastTheEdgeScrollsToTheLevelsEnd()
    {
        LevelDriver user(emptyRows(90, 3));
        user.type("Ctrl+1 M");
        user.canvas().centerOn(user.centreOf({0, 1}));
        user.press(user.centreOf({0, 0}));
        user.hover({user.canvas().visibleArea().right() + 150, user.centreOf({0, 1}).y()});
        QVERIFY(user.level().selection().bounds().width() < 90);
        QTRY_VERIFY(std::abs(user.canvas().visibleArea().right() - user.level().grid().pictureRect().right()) < 2);
        user.release();
        QCOMPARE(user.level().selection().bounds(), QRect(0, 0, 90, 2));
    }

    void theMinimapPans()
    {
        LevelDriver user(emptyRows(200, 100));
        user.keys("Ctrl+1");
        auto *map = user.find<QWidget>("minimap");
        user.clickWidget(map, QPoint(20, map->height() / 2));
        QVERIFY(user.level().grid().cellAt(user.canvas().visibleArea().center()).x() < 25);
    }

    void anyEditsUndoAndRedoExactly()
    {
        for (const int seed : {1, 2}) {
            LevelDriver user(emptyRows(70, 30),
                             LevelDriver::standardLegend().replace("\"bat\"}", "\"bat\"}, \"merge\": \"rects\""));
            QUndoStack &history = user.level().undoStack();
            const auto state = [&] { return std::pair(user.rows(), user.liveText()); };
            std::map<int, std::pair<Rows, QString>> states{{0, state()}};
            Random random(seed);
            for (int step = 0; step < 50; ++step) {
                doSomething(user, random);
                QCOMPARE(user.liveText().toUtf8(), levelJson(user.level().loaded()));
                states[history.index()] = state();
            }
            QVERIFY(history.count() > 10);
            while (history.canUndo()) {
                history.undo();
                QVERIFY(state() == states[history.index()]);
            }
            QVERIFY(!user.level().hasUnsavedWork());
            while (history.canRedo()) {
                history.redo();
                QVERIFY(state() == states[history.index()]);
            }
        }
    }
};

TW_UI_TEST_MAIN(LevelToolsTest)
#include "level_tools_test.moc"
