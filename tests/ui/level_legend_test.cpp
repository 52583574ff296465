#include "core/base/random.h"
#include "tests/support/ui/level_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

using namespace tw;
using namespace tw::test;

namespace {

QStringList listedEntries(const LevelDriver &user)
{
    const QAbstractItemModel *model = user.find<QListView>("legendEntries")->model();
    QStringList names;
    for (int row = 0; row < model->rowCount(); ++row)
        names << model->index(row, 0).data().toString();
    return names;
}

const QByteArray phpLegend = "<?php $config = ['colors' => ['ffffff' => ['value' => 0], '000000' => ['value' => 7]]];";

} // namespace

class LevelLegendTest : public QObject {
    Q_OBJECT

private slots:
    void entriesAreAddedRenamedMovedAndRemoved()
    {
        LevelDriver user({".#"});
        const QStringList before = listedEntries(user);
        user.choose("legend.add");
        user.type("I C E Return");
        user.editor()->setFocus();
        user.keys("Alt+Up");
        user.keys("3");
        user.choose("legend.remove");
        QCOMPARE(listedEntries(user), QStringList({"Air", "Wall", "Start", "ice", "Water"}));
        QVERIFY(!user.level().isModified());
        QVERIFY(user.level().hasUnsavedWork());
        user.type("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(listedEntries(user), before);
        QVERIFY(!user.level().hasUnsavedWork());
    }

    void propertiesReachTheJson()
    {
        LevelDriver user({"rr#"});
        user.enterProperty("Value", "lava");
        user.keys("3");
        user.clickButton("Add Field");
        user.type("H P Return");
        user.enterProperty("fieldValue1", "12");
        TW_VERIFY_CONTAINS(user.liveText(), "\"hp\":\"12\"");
        QTest::keyClick(user.find<QComboBox>("fieldType1"), Qt::Key_Down);
        QTest::keyClick(user.find<QComboBox>("Merge"), Qt::Key_Down);
        user.enterProperty("fieldValue1", "many");
        QCOMPARE(user.liveText(), "\n{\"data\":[[0,0,\"lava\"]],\n\"objects\":[{\"type\":\"bat\",\"hp\":12,\"x\":0,"
                                  "\"y\":0,\"width\":2,\"height\":1}]}\n");
        user.enterProperty("Min. cells", "3");
        QTRY_VERIFY(user.problems().contains("minimum of 3"));
    }

    void thePaletteSearchesAndKeepsTrueColours()
    {
        LevelDriver user({".#"});
        user.keys("5");
        auto *list = user.find<QListView>("legendEntries");
        const QImage row = list->viewport()->grab(list->visualRect(list->currentIndex())).toImage();
        QCOMPARE(row.pixel(29, row.height() / 2), colorOfLetter('b'));
        user.enterProperty("legendSearch", "BAT");
        QCOMPARE(listedEntries(user), QStringList("Bat"));
        user.clickCell({0, 0});
        QCOMPARE(user.rows(), QStringList("r#"));
    }

    void highlightingDimsTheOtherCells()
    {
        LevelDriver user({"b#"});
        user.type("5 H");
        QCOMPARE(user.shownAt(user.centreOf({0, 0})), colorOfLetter('b'));
        QVERIFY(user.shownAt(user.centreOf({1, 0})) != colorOfLetter('#'));
    }

    void aPatternPaintsItsNumbers()
    {
        LevelDriver user({".."}, R"({"colors": {"ffffff": {"value": 0}, "??0001": {"value": "$r"}}})");
        user.enterProperty("Red", "42");
        user.clickCell({1, 0});
        QCOMPARE(user.level().cells().colorAt({1, 0}), qRgb(42, 0, 1));
        TW_VERIFY_CONTAINS(user.liveText(), "[[0,42]]");
    }

    void discardedLegendEditsAreGoneForEveryLevel()
    {
        LevelDriver user({".#"});
        user.files.write("other.json", LevelDriver::standardLegend());
        user.enterProperty("Value", "77");
        user.expectFileDialog("other.json");
        user.expectQuestion("Discard");
        user.choose("level.useLegend");
        QVERIFY(user.open(writeLevel(user.files, "b.png", levelOf({"#."}))));
        TW_VERIFY_CONTAINS(user.liveText(), "[[1,0]]");
        user.keys("Ctrl+S");
        QCOMPARE(user.files.read("legend.json"), LevelDriver::standardLegend());

        QVERIFY(user.open("a.png"));
        user.keys("Ctrl+Z");
        TW_VERIFY_CONTAINS(user.liveText(), "[[0,77]]");
    }

    void aBoardAsksBeforeLeavingLegendEdits()
    {
        LevelDriver user;
        user.files.copyFolder(sourcePath("resources/examples/board"), "board");
        user.files.write("other.json", user.files.read("board/legend.json"));
        QVERIFY(user.open("board/trail.board.json"));
        user.choose("legend.down");
        user.expectFileDialog("other.json");
        user.expectQuestion("Save");
        user.choose("board.useLegend");
        QVERIFY(user.files.read("board/legend.json") != user.files.read("other.json"));
    }

    void aBoardIsNotModifiedByItsLegendsReload()
    {
        LevelDriver user;
        user.files.copyFolder(sourcePath("resources/examples/board"), "board");
        QVERIFY(user.open("board/trail.board.json"));
        user.files.write("board/legend.json", LevelDriver::standardLegend());
        QTRY_VERIFY_WITH_TIMEOUT(listedEntries(user).contains("Wall"), 20'000);
        QVERIFY(!user.document().hasUnsavedWork());
    }

    void removingOffersToErase()
    {
        LevelDriver user({"b#"});
        user.expectQuestion("Erase");
        user.choose("legend.remove");
        QCOMPARE(user.rows(), QStringList("b."));
        user.keys("4");
        user.expectQuestion("Leave the Cells");
        user.choose("legend.remove");
        QTRY_VERIFY(user.problems().contains("0000ff"));
    }

    void tabsShareEditsAndSkipStaleOnes()
    {
        LevelDriver user({"#b"});
        user.enterProperty("Value", "5");
        user.keys("5");
        user.enterProperty("Value", "6");
        QVERIFY(user.open(writeLevel(user.files, "b.png", levelOf({"b#"}))));
        TW_VERIFY_CONTAINS(user.liveText(), "[[6,5]]");
        user.enterProperty("Value", "9");
        QVERIFY(user.open("a.png"));
        user.type("Ctrl+Z Ctrl+Z");
        TW_VERIFY_CONTAINS(user.liveText(), "[[9,2]]");
        TW_VERIFY_CONTAINS(user.notices(), "another tab");
    }

    void problemsComeWithFixes()
    {
        LevelDriver user({"y..g"});
        QTRY_VERIFY(user.problems().contains("ffff00"));
        user.clickButton("Repaint as Air");
        QCOMPARE(user.rows(), QStringList("...g"));
        QTRY_COMPARE(user.problems(), "");
        user.editor()->setFocus();
        user.keys("Ctrl+Z");
        QTRY_VERIFY(user.problems().contains("ffff00"));
        user.clickButton("Add to Legend");
        TW_VERIFY_CONTAINS(user.liveText(), "[[3,0,0,0]]");

        const QPointF edge = user.level().grid().box({3, 0}).topLeft() + QPointF(8, 0);
        const QRgb before = user.shownAt(edge);
        user.keys("4");
        user.press(user.centreOf({1, 0}));
        QTRY_VERIFY(user.problems().contains("maximum of 1"));
        user.release();
        QVERIFY(user.shownAt(edge) != before);
    }

    void aProposedLegendIsSavedAndNeverRenumbers()
    {
        LevelDriver user({"..#"}, {});
        TW_VERIFY_CONTAINS(user.notices(), "proposed");
        QVERIFY(!user.level().hasUnsavedWork());
        user.clickCell({1, 0});
        QVERIFY(user.open(writeLevel(user.files, "b.png", levelOf({"rr#."}))));
        TW_VERIFY_CONTAINS(user.liveText(), "[[2,2,1,0]]");
        user.keys("Ctrl+S");
        TW_VERIFY_CONTAINS(user.files.read("legend.json"), "\"ff0000\": {\"value\": 2}");
        QCOMPARE(user.notices(), "");
    }

    void aProposedLegendGainsTheColoursOfAReload()
    {
        LevelDriver user({"..#"}, {});
        writeLevel(user.files, "a.png", levelOf({"r.#"}));
        QTRY_VERIFY_WITH_TIMEOUT(user.liveText().contains("[[2,0,1]]"), 20'000);
        QVERIFY(!user.level().hasUnsavedWork());
    }

    void aBrokenLegendIsNotReplacedAndIsTakenUpOnceRepaired()
    {
        LevelDriver user({".#"}, "{\n\"colors\" 1}");
        TW_VERIFY_CONTAINS(user.notices(), "legend.json");
        user.expectDialog([](QDialog &dialog) { dialog.reject(); });
        user.keys("Ctrl+S");
        QCOMPARE(user.files.read("legend.json"), "{\n\"colors\" 1}");
        user.files.write("legend.json", LevelDriver::standardLegend());
        QTRY_VERIFY(listedEntries(user).contains("Wall"));
    }

    void aPhotographGetsANotice()
    {
        LevelDriver user;
        Random random(1);
        CellImage photo = CellImage::blank({400, 300}, alphaChannel);
        photo.cells = Raster::fromRows(photo.size(), [&](int, std::span<Sample> row) {
            std::ranges::generate(row, [&] { return alphaChannel | random.below(1 << 24); });
        });
        QVERIFY(user.open(writeLevel(user.files, "photo.png", photo)));
        TW_VERIFY_CONTAINS(user.notices(), "photograph");
        QCOMPARE(listedEntries(user).size(), 32);
        QTRY_COMPARE(user.problems().count('\n'), 20);
    }

    void aPhpLegendIsRememberedAndSavedAsJson()
    {
        LevelDriver user({".#"}, {});
        user.files.write("game/my.config.php", phpLegend);
        user.expectFileDialog("game/my.config.php");
        user.choose("level.useLegend");
        user.keys("Ctrl+W");
        QVERIFY(user.open("a.png"));
        TW_VERIFY_CONTAINS(user.liveText(), "[[0,7]]");

        user.enterProperty("Value", "8");
        user.expectQuestion("Save as legend.json");
        user.type("Ctrl+S Ctrl+W");
        QCOMPARE(user.files.read("game/my.config.php"), phpLegend);
        QVERIFY(user.open("a.png"));
        TW_VERIFY_CONTAINS(user.liveText(), "[[0,8]]");
    }

    void aTableIsUsedAndNeverOverwritten()
    {
        LevelDriver user({".#"});
        const QByteArray table = "id;hex;name\r\n4;000000;Rock\r\n9;ffffff;Sky\r\n";
        user.files.write("game/ids.csv", table);
        user.expectFileDialog("game/ids.csv");
        user.choose("level.useLegend");
        QCOMPARE(listedEntries(user), QStringList({"Rock", "Sky"}));
        user.type("1");
        user.enterProperty("Value", "5");
        user.expectQuestion("Save as legend.json");
        user.type("Ctrl+S");
        QCOMPARE(user.files.read("game/ids.csv"), table);
        TW_VERIFY_CONTAINS(user.files.read("game/legend.json"), "\"name\": \"Rock\", \"value\": 5");
    }

    void theLegendIsExportedAndGainsColours()
    {
        LevelDriver user({"y#"});
        user.choose("level.addColors");
        user.expectFileDialog("out/colours.gpl");
        user.choose("level.exportLegend");
        TW_VERIFY_CONTAINS(user.files.read("out/colours.gpl"), "  0   0 255\tWater\n255 255   0\tffff00\n");
    }
};

TW_UI_TEST_MAIN(LevelLegendTest)
#include "level_legend_test.moc"
