#include "core/base/random.h"
#include "core/base/text_file.h"
#include "tests/support/cli_process.h"
#include "tests/support/tile_pack.h"
#include "tests/support/ui/driver.h"
#include "ui/tile/panels/element_list.h"
#include "ui/tile/panels/thumbnail_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace tw;
using namespace tw::test;

class TileEditorTest : public QObject {
    Q_OBJECT

    static constexpr auto file = "data/Tiles/a.tile.txt";
    static constexpr QPoint firstFir{60, 60};
    static constexpr QPoint secondFir{120, 80};
    static constexpr QPoint stone{100, 140};
    std::unique_ptr<Driver> m_user;

    [[nodiscard]] TileDocument &document() const { return m_user->document<TileDocument>(); }
    [[nodiscard]] const Element &element(int row) const { return document().tile().elements.at(row); }
    [[nodiscard]] QRgb shownAt(QPoint point) const
    {
        return m_user->window().grab().toImage().pixel(m_user->toWindow(point));
    }

    void chooseGroup(const QString &name)
    {
        auto *groups = m_user->find<QTreeWidget>("groups");
        m_user->clickWidget(groups->viewport(),
                            groups->visualItemRect(groups->findItems(name, Qt::MatchRecursive).first()).center());
    }

private slots:
    void init()
    {
        m_user = std::make_unique<Driver>();
        writeTilePack(m_user->files);
        m_user->files.write(file, sampleTile());
        QVERIFY(m_user->open(file));
    }

    void cleanup() { m_user.reset(); }

    void dragsSavesAndExportsAsTheCliDoes()
    {
        m_user->press(firstFir);
        m_user->hover(firstFir + QPoint(-40, 30));
        TW_VERIFY_CONTAINS(m_user->liveText(), "position:(20, 110)");
        m_user->release();
        QCOMPARE(document().undoStack().count(), 1);
        m_user->keys("Ctrl+S");
        QCOMPARE(m_user->files.read(file), sampleTile().replace("(60, 80)", "(20, 110)"));
        m_user->keys("Ctrl+E");
        QCOMPARE(runCli(m_user->files, {"tile", file, "-t", "cli.png"}).exitCode, 0);
        QCOMPARE(m_user->files.read("data/Tiles/a.png"), m_user->files.read("cli.png"));
    }

    void depthFollowsTheDragAndEscapeRollsItBack()
    {
        writePicture(m_user->files, "data/Elements/Vale/firs/fir_1.png", plainPicture({20, 40}, frostColor));
        QTRY_COMPARE(shownAt(secondFir), frostColor);
        m_user->press(firstFir);
        m_user->hover(secondFir - QPoint(0, 4));
        QCOMPARE(shownAt(secondFir), frostColor);
        m_user->hover(secondFir + QPoint(0, 4));
        QCOMPARE(shownAt(secondFir), firColor);
        m_user->keys("Esc");
        m_user->release();
        QCOMPARE(element(0).position, QPoint(60, 80));
        QCOMPARE(document().undoStack().count(), 0);
    }

    void whatTheMaskCutsOffIsAGhostThatCanBePicked()
    {
        const QRgb empty = shownAt({8, 60});
        m_user->drag(firstFir, {8, 60});
        m_user->keys("Esc");
        QVERIFY(document().selection().empty());
        QVERIFY(shownAt({8, 60}) != empty && shownAt({8, 60}) != firColor);
        m_user->click({8, 60});
        QCOMPARE(document().selection(), ElementRows{0});
    }

    void selectsByPixelBandAndDepth()
    {
        m_user->click(firstFir);
        m_user->click(stone, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(document().selection(), (ElementRows{0, 2}));
        m_user->drag({30, 30}, {115, 70});
        QCOMPARE(document().selection(), (ElementRows{0, 1}));
        m_user->click(firstFir);
        m_user->drag(firstFir, secondFir - QPoint(0, 4));
        m_user->click(secondFir);
        QCOMPARE(document().selection(), ElementRows{1});
        m_user->click(secondFir, Qt::LeftButton, Qt::AltModifier);
        QCOMPARE(document().selection(), ElementRows{0});
        m_user->drag(secondFir, secondFir + QPoint(30, 0));
        QCOMPARE(element(0).position.x(), 150);
    }

    void keysChangeTheSelection()
    {
        m_user->click(firstFir);
        for (const char *key : {"Right", "Shift+Down", "X", "N", "3"})
            m_user->keys(key);
        TW_VERIFY_CONTAINS(m_user->liveText(), "fir_1\" layer:air position:(61, 90) flipped:true");
        m_user->keys("R");
        QVERIFY(element(0).id.name != "fir_1");
        m_user->keys("Ctrl+D");
        QCOMPARE(document().selection(), ElementRows{3});
        QCOMPARE(element(3).position, QPoint(77, 106));
        m_user->keys("Del");
        QCOMPARE(document().tile().elements.size(), 3U);
    }

    void snapsTheFootToTheGrid()
    {
        m_user->choose("tile.snap");
        m_user->drag(stone, stone + QPoint(9, 7));
        QCOMPARE(element(2).position, QPoint(112, 144 + 15));
    }

    void ordersTheGroundLayer()
    {
        m_user->keys("Ctrl+A");
        m_user->keys("1");
        m_user->click(firstFir);
        const std::vector<std::pair<const char *, std::vector<int>>> steps{
            {"PgUp", {1, 0, 2}}, {"Home", {1, 2, 0}}, {"PgDown", {1, 0, 2}}, {"End", {0, 1, 2}}};
        for (const auto &[key, order] : steps) {
            m_user->keys(key);
            QCOMPARE(document().drawingOrder(), order);
        }
    }

    void pastesIntoAnotherTile()
    {
        m_user->click(stone);
        m_user->keys("Ctrl+X");
        QCOMPARE(document().tile().elements.size(), 2U);
        m_user->expectQuestion("Create");
        m_user->choose("tile.new");
        m_user->keys("Ctrl+V");
        m_user->expectFileDialog("elsewhere/b.tile.txt");
        m_user->keys("Ctrl+S");
        QVERIFY(
            m_user->files.read("elsewhere/b.tile.txt")
                .endsWith("element: id:\"Vale\\stones\\stone_0\" layer:main position:(100, 150) flipped:false\r\n"));
        m_user->choose("file.close");
        QVERIFY(m_user->open("elsewhere/b.tile.txt"));
        QCOMPARE(shownAt(stone), stoneColor);
    }

    void theListSelectsHidesAndLocks()
    {
        auto *list = m_user->find<ElementList>();
        const auto clickCell = [&](int row, int column) {
            m_user->clickWidget(list->viewport(), list->visualRect(list->model()->index(row, column)).center());
        };
        clickCell(2, 0);
        QCOMPARE(document().selection(), ElementRows{2});
        m_user->click(firstFir);
        QCOMPARE(list->selectionModel()->selectedRows().value(0).row(), 4);
        clickCell(1, 2);
        m_user->click(firstFir);
        QVERIFY(document().selection().empty());
        QCOMPARE(shownAt(firstFir), firColor);
        clickCell(1, 1);
        QCOMPARE(shownAt(firstFir), grassColor);
        QVERIFY(!document().isModified());
    }

    void propertiesEditTheTileAndItsElements()
    {
        m_user->enterProperty("Version", "2.5");
        m_user->enterProperty("Ground art", "Vale/snow/plain");
        m_user->enterProperty("Border art", "..\\frame");
        m_user->clickWidget(m_user->find<QCheckBox>("Mask"), QPoint(6, 6));
        m_user->click(stone);
        m_user->enterProperty("Sort", "4");
        QCOMPARE(
            m_user->liveText().trimmed(),
            withLfLineEnds(
                sampleTile().replace("1.0", "2.5").replace("grass", "snow").replace("active: true", "active: false"))
                    .trimmed() +
                " sort:4");
    }

    void scattersTheChosenGroupRepeatably()
    {
        m_user->keys("S");
        m_user->click({100, 100});
        TW_VERIFY_CONTAINS(m_user->notices(), "Choose one or more groups");
        chooseGroup("frosted");
        const auto stroke = [&](Qt::MouseButton button) {
            m_user->drag({10, 120}, {190, 120}, button);
            return m_user->liveText();
        };
        const QString first = stroke(Qt::LeftButton);
        QVERIFY(first.count("frosted") > 10);
        m_user->keys("Ctrl+Z");
        QCOMPARE(stroke(Qt::LeftButton), first);
        QCOMPARE(stroke(Qt::RightButton).count("element:"), 3);
    }

    void missingArtIsAProblemWithAReplacement()
    {
        m_user->files.write("data/Tiles/b.tile.txt", sampleTile().replace("fir_0", "gone").replace("fir_1", "gone"));
        QVERIFY(m_user->open("data/Tiles/b.tile.txt"));
        QTRY_COMPARE(m_user->problems().count("could not find"), 2);
        QVERIFY(shownAt(firstFir) != grassColor);
        m_user->keys("Ctrl+E");
        QVERIFY(!m_user->files.exists("data/Tiles/b.png"));
        m_user->expectDialog([](QDialog &dialog) {
            auto *pictures = dialog.findChild<QListView *>("assets");
            QTRY_VERIFY(pictures->model()->rowCount() > 0);
            pictures->setCurrentIndex(pictures->model()->index(2, 0));
            dialog.accept();
        });
        m_user->clickButton("Replace by…");
        QCOMPARE(m_user->liveText().count("firs\\fir_2"), 2);
        QTRY_COMPARE(m_user->problems(), "");
    }

    void aMisnamedGroupIsMendedInOneStep()
    {
        m_user->files.write("data/Tiles/b.tile.txt", sampleTile().replace("firs", "frs"));
        QVERIFY(m_user->open("data/Tiles/b.tile.txt"));
        QTRY_COMPARE(m_user->problems().count("could not find"), 2);
        m_user->expectDialog([](QDialog &dialog) {
            QTRY_VERIFY(dialog.findChild<QListView *>("assets")->currentIndex().isValid());
            dialog.accept();
        });
        m_user->clickButton("Replace by…");
        m_user->keys("Ctrl+S");
        QCOMPARE(m_user->files.read("data/Tiles/b.tile.txt"), sampleTile());
    }

    void aHalfWrittenSpriteLooksAsItDid()
    {
        const QString ground = "data/Grounds/Vale/grass/plain.png";
        m_user->files.write(ground, m_user->files.read(ground).first(60));
        QTRY_VERIFY(m_user->problems().contains("truncated"));
        QCOMPARE(shownAt({30, 30}), grassColor);
    }

    void aFileWithAMistakeIsCorrectedAsText()
    {
        const QString name = "data/Tiles/b.tile.txt";
        m_user->files.write(name, "// \xE9\xA0\r\n# CANVAS\r\nsize: (abc, 9)\r\n");
        QVERIFY(!m_user->open(name));
        m_user->expectDialog([&](QDialog &dialog) {
            auto *text = dialog.findChild<QPlainTextEdit *>();
            QTest::keyClick(text, Qt::Key_End, Qt::ShiftModifier);
            QTest::keyClicks(text, "size: (8, 9)");
            m_user->files.write(name, "theirs\r\n\xE9");
            dialog.accept();
        });
        m_user->expectDialog([&](QDialog &dialog) {
            TW_VERIFY_CONTAINS(dialog.findChild<QLabel *>()->text(), "another program");
            dialog.accept();
        });
        m_user->clickButton("Edit as Text");
        QCOMPARE(m_user->files.read(name), "// \xE9\xA0\r\n# CANVAS\r\nsize: (8, 9)\r\n");
        QCOMPARE(m_user->document().title(), "b.tile.txt");
    }

    void aDroppedPngJoinsTheLibrary()
    {
        writePicture(m_user->files, "huts/hut.png", plainPicture({20, 20}, snowColor));
        const QPoint spot = m_user->canvas().camera().toScreen().map(QPoint(150, 160));
        m_user->expectQuestion("Add");
        m_user->dropFiles({"huts/hut.png"}, spot);
        QTRY_COMPARE(shownAt({152, 150}), snowColor);
        QCOMPARE(m_user->files.read("data/Elements/Vale/huts/hut.png"), m_user->files.read("huts/hut.png"));
        m_user->find<QLineEdit>("assetSearch")->setText("HUT");
        QCOMPARE(m_user->find<ThumbnailView>("assets")->thumbnails().size(), 1U);
        m_user->dropFiles({"data/Grounds/Vale/snow/plain.png"}, spot);
        QTRY_COMPARE(document().tile().ground.group, "snow");
    }

    void showsTheTileAmongItsNeighbours()
    {
        m_user->keys("H");
        QCOMPARE(shownAt(stone + QPoint(160, -160)), stoneColor);
        m_user->keys("H");
        QCOMPARE(m_user->canvas().scene()->bounds(), QRectF(0, 0, 200, 200));
    }

    void undoingRandomEditsRestoresTheFile()
    {
        const QStringList keys{"X", "N",    "Del",    "Ctrl+D", "Ctrl+C", "Ctrl+V", "Ctrl+A", "1", "2",
                               "3", "Home", "PgDown", "Left",   "Esc",    "S",      "V",      "V", "Ctrl+Z"};
        chooseGroup("firs");
        Random random(6);
        const auto anywhere = [&] {
            const int x = random.below(200);
            return QPoint(x, random.below(200));
        };
        for (int step = 0; step < 150; ++step) {
            if (const QPoint from = anywhere(); random.below(3) == 0)
                m_user->drag(from, anywhere());
            else
                m_user->keys(keys[random.below(keys.size())]);
        }
        const QByteArray edited = *document().snapshot({})();
        QVERIFY(document().undoStack().index() > 15);
        const int steps = document().undoStack().index();
        document().undoStack().setIndex(0);
        QCOMPARE(*document().snapshot({})(), sampleTile());
        document().undoStack().setIndex(steps);
        QCOMPARE(*document().snapshot({})(), edited);
    }
};

TW_UI_TEST_MAIN(TileEditorTest)
#include "tile_editor_test.moc"
