#include "tests/support/cli_process.h"
#include "tests/support/ui/level_driver.h"

#include <QComboBox>
#include <QSpinBox>

using namespace tw;
using namespace tw::test;

namespace {

/// Three cells: indices 2, 0 and 1. The first two look alike.
CellImage indexedLevel(size_t colors)
{
    CellImage level = CellImage::blank({3, 1}, 0);
    level.info = {.size = level.size(), .palette = {0xFFFFFFFF, 0xFF000000, 0xFFFFFFFF}};
    while (level.info.palette.size() < colors)
        level.info.palette.push_back(qRgb(9, 9, static_cast<int>(level.info.palette.size())));
    level.cells.paint(CellSet(QRect(0, 0, 1, 1)), 2);
    level.cells.paint(CellSet(QRect(2, 0, 1, 1)), 1);
    return level;
}

} // namespace

class LevelFilesTest : public QObject {
    Q_OBJECT

private slots:
    void exportEqualsThePreviewAndTheCli()
    {
        LevelDriver user({"r..", "..g"});
        user.dragCells({0, 1}, {1, 1});
        user.enterProperty("Value", "3");
        user.type("Ctrl+S Ctrl+E");
        QCOMPARE(user.files.read("a.json"), runCli(user.files, {"level", "a.png"}).out);
        QCOMPARE(user.files.read("a.json"), user.liveText().toUtf8());
        TW_VERIFY_CONTAINS(user.liveText(), "[3,3,0]");
    }

    void indexedLevelsStayIndexed()
    {
        for (const QString name : {"a.png", "a.gif"}) {
            LevelDriver user;
            user.files.write("legend.json", LevelDriver::standardLegend());
            QVERIFY(user.open(writeLevel(user.files, name, indexedLevel(4))));
            user.keys("5");
            user.clickCell({1, 0});
            user.keys("Ctrl+S");
            const CellImage saved = levelIn(user.files, name);
            QCOMPARE(lettersOf(saved), QStringList(".b#"));
            QCOMPARE(saved.cells.at({0, 0}), 2U);
            QVERIFY(std::ranges::equal(std::span(saved.info.palette).first(4), indexedLevel(4).info.palette));
            user.keys("Ctrl+Z");
            QVERIFY(user.level().cells().info.palette == indexedLevel(4).info.palette);
        }
    }

    void indexEntriesPaintTheirIndex()
    {
        LevelDriver user;
        user.files.write("legend.json", R"({"colors": {"0": {"value": 0}, "2": {"value": 5}, "1": {"value": 1}}})");
        QVERIFY(user.open(writeLevel(user.files, "a.gif", indexedLevel(4))));
        user.clickCell({1, 0});
        user.keys("Ctrl+S");
        TW_VERIFY_CONTAINS(runCli(user.files, {"level", "a.gif"}).out, "[[5,5,1]]");
    }

    void aFullPaletteOffersAPng()
    {
        for (const auto &[name, copy] : {std::pair<QString, QString>{"a.gif", "a.png"}, {"a.png", "a-copy.png"}}) {
            LevelDriver user;
            user.files.write("legend.json", LevelDriver::standardLegend());
            QVERIFY(user.open(writeLevel(user.files, name, indexedLevel(256))));
            const QByteArray original = user.files.read(name);
            user.keys("5");
            user.clickCell({1, 0});
            user.expectQuestion("Save as " + copy);
            user.keys("Ctrl+S");
            QCOMPARE(user.files.read(name), original);
            user.clickCell({0, 0});
            user.keys("Ctrl+S");
            QCOMPARE(lettersOf(levelIn(user.files, copy)), QStringList("bb#"));
        }
    }

    void aJpegIsNeverOverwritten()
    {
        LevelDriver user;
        user.files.write("legend.json", LevelDriver::standardLegend());
        QImage white(8, 1, QImage::Format_RGB32);
        white.fill(Qt::white);
        QVERIFY(white.save(user.files.path("a.jpg")));
        QVERIFY(user.open("a.jpg"));
        user.clickCell({0, 0});
        user.expectQuestion("Save as a.png");
        user.keys("Ctrl+S");
        QCOMPARE(lettersOf(levelIn(user.files, "a.png")), QStringList("#......."));
    }

    void aScaledLevelIsSavedAtItsScale()
    {
        LevelDriver user({"r...", "...."}, LevelDriver::standardLegend().insert(1, "\"scale\": 2,"));
        QCOMPARE(user.rows(), QStringList(".."));
        user.clickCell({1, 0});
        user.keys("Ctrl+S");
        QCOMPARE(lettersOf(levelIn(user.files, "a.png")), QStringList({"r.##", "..##"}));

        user.enterProperty("Scale", "1");
        QCOMPARE(user.rows(), QStringList({"r.##", "..##"}));
        QVERIFY(!user.level().isModified());
        user.type("Ctrl+Z Ctrl+Z");
        QCOMPARE(user.rows(), QStringList(".."));
        user.enterProperty("Scale", "3");
        TW_VERIFY_CONTAINS(user.notices(), "does not divide");
    }

    void hiddenColoursSurviveASave()
    {
        LevelDriver user;
        user.files.write("legend.json", LevelDriver::standardLegend());
        QVERIFY(user.open(writeLevel(user.files, "a.png", CellImage::blank({2, 1}, 0x00123456))));
        user.clickCell({0, 0});
        user.keys("Ctrl+S");
        QCOMPARE(levelIn(user.files, "a.png").colorAt({1, 0}), 0x00123456U);
    }

    void aNewLevelIsSavedWithItsLegend()
    {
        LevelDriver user;
        user.expectDialog([](QDialog &dialog) {
            dialog.findChild<QSpinBox *>("width")->setValue(3);
            dialog.findChild<QSpinBox *>("height")->setValue(1);
            dialog.accept();
        });
        user.keys("Ctrl+N");
        user.clickCell({1, 0});
        user.expectFileDialog("first.png");
        user.keys("Ctrl+S");
        QCOMPARE(runCli(user.files, {"level", "first.png"}).out, "\n{\"data\":[[0,1,0]],\n\"objects\":[]}\n");
    }

    void aPointMapIsOfferedAsABoard()
    {
        LevelDriver user;
        user.files.copyFolder(sourcePath("resources/examples/board"), "board");
        QVERIFY(user.open("board/points.png"));
        user.clickButton("Open as Board");
        QCOMPARE(user.document().kind(), "board");
    }

    void savingElsewhereOffersToBringTheLegend()
    {
        LevelDriver user({"#b"});
        user.files.write("other/keep.txt", "");
        user.expectFileDialog("other/b.png");
        user.keys("Ctrl+Shift+S");
        TW_VERIFY_CONTAINS(user.notices(), "../legend.json");
        user.clickButton("Copy the Legend Here");
        TW_VERIFY_CONTAINS(runCli(user.files, {"level", "other/b.png"}).out, "[[1,2]]");
        QCOMPARE(QFileInfo(user.level().legendDocument()->path()).dir().dirName(), "other");
    }

    void levelJsonIsImported()
    {
        LevelDriver user;
        user.files.write("legend.json", LevelDriver::standardLegend());
        user.files.write("old.json", "{\"data\": [[1, 0, 2]], \"objects\": [{\"type\": \"bat\", \"x\": 1, \"y\": 0}]}");
        user.expectFileDialog("old.json");
        user.choose("level.import");
        QCOMPARE(user.rows(), QStringList("#rb"));
        QVERIFY(user.level().isModified());
    }

    void aFolderIsExported()
    {
        LevelDriver user({"#r"});
        writeLevel(user.files, "b.png", levelOf({"b"}));
        user.files.write("out/keep.txt", "");
        for (const auto &[output, target] : {std::pair{0, "all.json"}, {1, "out"}}) {
            user.expectFileDialog(".");
            user.expectDialog([index = output](QDialog &dialog) {
                dialog.findChild<QComboBox *>("output")->setCurrentIndex(index);
                dialog.accept();
            });
            user.expectFileDialog(target);
            user.choose("level.exportFolder");
        }
        QCOMPARE(user.files.read("all.json"), runCli(user.files, {"level", "-d", "."}).out);
        QCOMPARE(user.files.read("out/b.json"), runCli(user.files, {"level", "b.png"}).out);
    }
};

TW_UI_TEST_MAIN(LevelFilesTest)
#include "level_files_test.moc"
