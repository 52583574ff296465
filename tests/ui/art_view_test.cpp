#include "core/art/autotile.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/cli_process.h"
#include "tests/support/example_stack.h"
#include "tests/support/level_fixtures.h"
#include "tests/support/tile_pack.h"
#include "tests/support/ui/dialog_steps.h"
#include "tests/support/ui/driver.h"
#include "ui/art/frame_picker.h"
#include "ui/art/piece_board.h"
#include "ui/level/document/level_document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListView>
#include <QPushButton>
#include <QScreen>

using namespace tw;
using namespace tw::test;

namespace {

constexpr QRgb moss = 0xFF208040;
constexpr QRgb amber = 0xFFE0A020;

struct ArtDriver : Driver {
    [[nodiscard]] LevelDocument &level() const { return document<LevelDocument>(); }
    [[nodiscard]] QPointF centreOf(QPoint cell) const { return level().grid().centre(cell); }

    bool openLevel(const QString &legend, const QStringList &rows)
    {
        files.write("legend.json", legend.toUtf8());
        writeLevel(files, "level.png", levelOf(rows));
        return open("level.png");
    }

    /// What the window has painted so far, so that a missed repaint shows.
    [[nodiscard]] QImage onScreen() const
    {
        settle();
        return window().screen()->grabWindow(window().winId()).toImage();
    }

    [[nodiscard]] QRgb shownAt(QPoint cell) const { return onScreen().pixel(toWindow(centreOf(cell))); }

    void dropOnEntry(int row, const QString &name)
    {
        const auto *list = find<QListView>("legendEntries");
        dropFiles({name}, list->visualRect(list->model()->index(row, 0)).center(), list->viewport());
    }

    void pick(const QString &label, int index)
    {
        auto *box = find<QComboBox>(label);
        QVERIFY(box != nullptr);
        box->setFocus();
        for (int step = 0; step < index; ++step)
            keys("Down");
        settle();
    }
};

const QString plainLegend = R"({"colors": {"ffffff": {"value": 0}, "000000": {"value": 1}}})";

} // namespace

class ArtViewTest : public QObject {
    Q_OBJECT

private slots:
    void theSwitchShowsArtOrColours()
    {
        ArtDriver ui;
        writePicture(ui.files, "moss.png", plainPicture({10, 8}, moss));
        QVERIFY(ui.openLevel(R"({"colors": {"ffffff": {}, "000000": {"art": "moss.png"}}})", {".#.", "..."}));
        QCOMPARE(ui.level().grid().cell, QSize(10, 8));
        QCOMPARE(ui.shownAt({1, 0}), moss);
        ui.keys("A");
        QCOMPARE(ui.shownAt({1, 0}), 0xFF000000);
        ui.keys("A");
        QCOMPARE(ui.shownAt({1, 0}), moss);
        QVERIFY(!ui.level().hasUnsavedWork());
    }

    void withoutArtTheSwitchSaysHowToGetSome()
    {
        ArtDriver ui;
        QVERIFY(ui.openLevel(plainLegend, {".#"}));
        ui.keys("A");
        TW_VERIFY_CONTAINS(ui.notices(), "Drop an image");
        QVERIFY(!ui.command("level.art")->isChecked());
    }

    void paintingRepaintsNeighboursAndOverhang_data()
    {
        QTest::addColumn<QString>("grid");
        for (const char *grid : {"square", "hex-flat", "hex-pointy", "isometric", "staggered", "staggered-columns"})
            QTest::newRow(grid) << grid;
    }

    void paintingRepaintsNeighboursAndOverhang()
    {
        QFETCH(QString, grid);
        ArtDriver ui;
        writePicture(ui.files, "blob.png", noisePicture({96, 32}, 1));
        writePicture(ui.files, "tall.png", noisePicture({12, 60}, 2));
        QVERIFY(
            ui.openLevel(QString(R"({"version": 2, "grid": "%1", "colors": {"ffffff": {}, "000000": {"art": "blob.png",
            "autotile": "blob"}, "ff0000": {"object": {}, "art": "tall.png"}}})")
                             .arg(grid),
                         randomRows({15, 14}, ".#", 1)));
        ui.canvas().setZoom(4);
        const QImage before = ui.onScreen();
        ui.drag(ui.centreOf({2, 3}), ui.centreOf({9, 5}));
        ui.keys("3");
        ui.settle();
        ui.click(ui.centreOf({6, 8}));

        const QRect area(ui.toWindow({0, 0}), ui.toWindow(ui.level().grid().pictureRect().bottomRight()));
        const QImage painted = ui.onScreen().copy(area);
        QVERIFY(painted != before.copy(area));
        ui.canvas().repaintAll();
        QCOMPARE(ui.onScreen().copy(area), painted);
    }

    void aStackFollowsStrokesAndItsRuleFile()
    {
        ArtDriver ui;
        writeStack(ui.files, "square");
        QVERIFY(ui.open("l.level.json"));
        ui.canvas().setZoom(4);
        const QRect area(ui.toWindow({0, 0}), ui.toWindow(ui.level().grid().pictureRect().bottomRight()));
        const QImage before = ui.onScreen().copy(area);
        ui.keys("2");
        ui.drag(ui.centreOf({1, 1}), ui.centreOf({4, 6}));
        const QImage painted = ui.onScreen().copy(area);
        QVERIFY(painted != before);
        ui.canvas().repaintAll();
        QCOMPARE(ui.onScreen().copy(area), painted);

        ui.files.write("r.rules.json", ui.files.read("r.rules.json").replace("!1 1", "!1 rock"));
        QTRY_VERIFY(ui.problems().contains("rock"));
        QVERIFY(ui.onScreen().copy(area) != painted);
    }

    void panningAndZoomingEndWithWhatAFreshViewShows()
    {
        ArtDriver ui;
        writePicture(ui.files, "blob.png", noisePicture({96, 32}, 1));
        QVERIFY(ui.openLevel(R"({"colors": {"ffffff": {}, "000000": {"art": "blob.png", "autotile": "blob"}}})",
                             randomRows({300, 300}, ".#", 1)));
        const auto middle = [&ui] {
            return ui.onScreen().copy({ui.toWindow(ui.centreOf({110, 110})), QSize(240, 240)});
        };
        ui.canvas().centerOn(ui.centreOf({140, 140}));
        for (const double zoom : {0.5, 0.375}) {
            ui.canvas().setZoom(zoom);
            ui.settle();
        }
        ui.canvas().centerOn(ui.centreOf({150, 150}));
        const QImage kept = middle();
        // An edit drops what the view has kept.
        ui.click(ui.centreOf({100, 100}), Qt::RightButton);
        ui.keys("2");
        ui.click(ui.centreOf({100, 100}));
        QVERIFY(ui.level().hasUnsavedWork());
        ui.canvas().repaintAll();
        QCOMPARE(middle(), kept);
    }

    void aBlobSheetAsTheFirstArtIsOfferedAsAnAutotile()
    {
        ArtDriver ui;
        writePicture(ui.files, "blob.png", noisePicture({96, 32}, 1));
        QVERIFY(ui.openLevel(plainLegend, {".#"}));
        ui.expectFileDialog("blob.png");
        ui.choose("art.file");
        QTRY_VERIFY(ui.notices().contains("looks like a sheet"));
        ui.clickButton("Use as Autotile");
        QTRY_COMPARE(ui.level().grid().cell, QSize(8, 8));
    }

    void everyPictureLayerShowsBehindColours()
    {
        ArtDriver ui;
        writePicture(ui.files, "far.png", plainPicture({16, 8}, moss));
        writePicture(ui.files, "near.png", plainPicture({8, 8}, amber));
        writeLevel(ui.files, "level.png", levelOf({"  "}));
        ui.files.write("legend.json", R"({"cell": [8, 8], "colors": {"000000": {"value": 1}}})");
        ui.files.write("a.level.json", R"({"version": 1, "layers": [{"name": "far", "picture": "far.png"},
            {"name": "near", "picture": "near.png"}, {"name": "ground", "image": "level.png"}]})");
        QVERIFY(ui.open("a.level.json"));
        if (ui.command("level.art")->isChecked())
            ui.choose("level.art");
        QTRY_COMPARE(ui.shownAt({0, 0}), amber);
        QCOMPARE(ui.shownAt({1, 0}), moss);
    }

    void animationsPlayUntilSwitchedOff()
    {
        ArtDriver ui;
        QImage sheet = plainPicture({2, 1}, moss);
        sheet.setPixel(1, 0, amber);
        writePicture(ui.files, "sheet.png", sheet.scaled(16, 8));
        QVERIFY(ui.openLevel(R"({"version": 2, "colors": {"000000": {"art": "sheet.png",
            "sheet": {"size": [8, 8], "pieces": {"0": {"animation": [[0, 60], [1, 1000000]]}}}}}})",
                             {"##"}));
        QTRY_COMPARE(ui.shownAt({1, 0}), amber);
        ui.choose("level.animate");
        QTest::qWait(100);
        QCOMPARE(ui.shownAt({1, 0}), moss);
        ui.choose("level.animate");
        QTRY_COMPARE(ui.shownAt({1, 0}), amber);
    }

    void piecesAreArrangedByLayoutAndByDragging()
    {
        ArtDriver ui;
        writePicture(ui.files, "blob.png", noisePicture({56, 56}, 1));
        QVERIFY(ui.openLevel(R"({"colors": {"000000": {"art": "blob.png", "autotile": "blob"}}})", {"##"}));
        ui.expectDialog([](QDialog &dialog) {
            for (QPushButton *button : dialog.findChildren<QPushButton *>())
                if (button->text() == "7x7 Blob")
                    QTest::mouseClick(button, Qt::LeftButton);
            auto *sheet = dialog.findChild<PieceBoard *>("sheet");
            const auto *shapes = dialog.findChild<PieceBoard *>("shapes");
            QTest::mousePress(sheet, Qt::LeftButton, {}, sheet->boxOf(6).center());
            QTest::mouseRelease(sheet, Qt::LeftButton, {},
                                sheet->mapFromGlobal(shapes->mapToGlobal(shapes->boxOf(3).center())));
            QTest::keyClick(sheet, Qt::Key_Down);
            QTest::keyClick(sheet, Qt::Key_Space);
            dialog.accept();
        });
        ui.clickButton("Arrange Pieces…");
        ui.settle();
        std::vector<int> order = blobOrder(BlobLayout::SevenBySeven);
        order[3] = 6;
        order[4] = 13;
        QCOMPARE(ui.level().legend().entries[0].order, order);
        QCOMPARE(ui.level().grid().cell, QSize(8, 8));

        ui.enterProperty("Joins values", "2, 5");
        ui.pick("Anchor", 1);
        ui.keys("Ctrl+S");
        const QString saved = ui.files.read("legend.json");
        for (const char *part : {R"("version": 2)", R"("joins": [2, 5])", R"("anchor": "bottom")"})
            TW_VERIFY_CONTAINS(saved, part);
    }

    void theCanvasShowsWhatIsExported()
    {
        ArtDriver ui;
        ui.files.copyFolder(sourcePath("resources/examples/platformer"), "game");
        QVERIFY(ui.open("game/towers.png"));
        QCOMPARE(runCli(ui.files, {"level", "game/towers.png", "-t", "cli.png"}).exitCode, 0);
        ui.choose("level.reach");
        ui.canvas().setGridShown(false);
        ui.canvas().setZoom(1);
        const QRect part(400, 130, 300, 300);
        ui.canvas().centerOn(part.center());
        QCOMPARE(largestDifference(ui.onScreen().copy({ui.toWindow(part.topLeft()), part.size()}),
                                   pictureIn(ui.files, "cli.png").copy(part)),
                 0);
    }

    void droppingAnImageOrAFolderGivesAnEntryArt()
    {
        ArtDriver ui;
        writePicture(ui.files, "art/moss.png", plainPicture({8, 8}, moss));
        writePicture(ui.files, "art/sky/0.png", plainPicture({8, 8}, amber));
        QVERIFY(ui.openLevel(plainLegend, {".#"}));
        ui.dropOnEntry(1, "art/moss.png");
        ui.dropOnEntry(0, "art/sky");
        QCOMPARE(ui.shownAt({0, 0}), amber);
        QCOMPARE(ui.shownAt({1, 0}), moss);
        ui.choose("file.save");
        TW_VERIFY_CONTAINS(ui.files.read("legend.json"), R"("art": "art/moss.png")");

        ui.choose("edit.undo");
        QCOMPARE(ui.shownAt({0, 0}), 0xFFFFFFFF);
        QCOMPARE(ui.shownAt({1, 0}), moss);
    }

    void aFrameIsPickedFromADroppedSheet()
    {
        ArtDriver ui;
        QImage sheet = plainPicture({32, 16}, moss);
        for (int pixel = 0; pixel < 64; ++pixel)
            sheet.setPixel(16 + pixel % 8, 8 + pixel / 8, amber);
        writePicture(ui.files, "sheet.png", sheet);
        QVERIFY(ui.openLevel(R"({"cell": [8, 8], "colors": {"ffffff": {}, "000000": {}}})", {".#"}));
        ui.expectDialog([](QDialog &dialog) {
            chooseIn(dialog, "use", "One picture");
            dialog.accept();
        });
        ui.dropOnEntry(1, "sheet.png");
        QTRY_COMPARE(ui.level().legend().entries[1].art, "sheet.png");

        ui.expectDialog([](QDialog &dialog) {
            auto *view = dialog.findChild<SheetView *>();
            QTest::mouseClick(view, Qt::LeftButton, {}, view->toWidget({12, 3}).toPoint());
            QTest::keyClick(view, Qt::Key_Down, Qt::ShiftModifier);
            QCOMPARE(view->frame(), QRect(8, 0, 8, 16));
            QTest::keyClick(view, Qt::Key_Right);
            dialog.accept();
        });
        ui.choose("art.frame");
        QCOMPARE(ui.level().legend().entries[1].frame, std::optional(QRect(16, 8, 8, 8)));
        QCOMPARE(ui.shownAt({0, 0}), 0xFFFFFFFF);
        QCOMPARE(ui.shownAt({1, 0}), amber);
    }

    void propertiesSetAutotilingAndTheGrid()
    {
        ArtDriver ui;
        writePicture(ui.files, "sheet.png", plainPicture({48, 48}, moss));
        QVERIFY(ui.openLevel(R"({"colors": {"ffffff": {}, "000000": {"art": "sheet.png"}}})", {".#", "#."}));
        ui.pick("Autotile", 1);
        QCOMPARE(ui.level().grid().cell, QSize(12, 12));
        ui.pick("Grid", 2);
        QCOMPARE(ui.level().grid().pictureRect().size(), QSizeF(21, 30));
        ui.clickWidget(ui.find<QCheckBox>("Cell from art"), QPoint(6, 8));
        QCOMPARE(ui.level().legend().cell, std::optional(QSize(12, 12)));
        ui.enterProperty("Tile size", "64");
        QCOMPARE(ui.level().legend().tileSize, std::optional(64));
    }

    void aDoubleClickOpensTheTileAndSavingItRedrawsTheWorld()
    {
        ArtDriver ui;
        writeTilePack(ui.files);
        ui.files.write("data/Tiles/vale.tile.txt", "# CANVAS\nsize: (160, 160)\n# GROUND\nid: \"Vale/grass/plain\"\n"
                                                   "# ELEMENTS\nelement: id:\"Vale/firs/fir_0\" position:(80, 100)\n");
        QVERIFY(ui.openLevel(R"({"grid": "hex-flat", "colors": {"ffffff": {}, "000000": {}}})", {"..", ".."}));
        ui.dropOnEntry(0, "data/Tiles/vale.tile.txt");
        QCOMPARE(ui.shownAt({1, 1}), firColor);
        ui.keys("2");
        const std::shared_ptr<Document> world = ui.editor()->document();

        ui.doubleClick(ui.centreOf({1, 1}));
        QCOMPARE(ui.document().title(), "vale.tile.txt");
        ui.click({80, 80});
        ui.keys("Del");
        ui.choose("file.save");

        ui.workspace().show(world);
        QCOMPARE(lettersOf(ui.level().cells()), QStringList({"..", ".."}));
        QVERIFY(!world->undoStack().canRedo());
        ui.hover(ui.centreOf({0, 0}));
        QTRY_COMPARE(ui.shownAt({1, 1}), grassColor);
    }

    void missingArtIsAProblemUntilItAppears()
    {
        ArtDriver ui;
        QVERIFY(ui.openLevel(R"({"colors": {"ffffff": {}, "000000": {"art": "late.png"}}})", {".#"}));
        QTRY_VERIFY(ui.problems().contains("late.png"));
        QCOMPARE(ui.shownAt({1, 0}), 0xFF000000);
        writePicture(ui.files, "late.png", plainPicture({8, 8}, moss));
        QTRY_COMPARE(ui.shownAt({1, 0}), moss);
        QTRY_VERIFY(!ui.problems().contains("late.png"));
    }

    void exportOnChangeFollowsTheArt()
    {
        ArtDriver ui;
        writePicture(ui.files, "a.png", plainPicture({8, 8}, moss));
        QVERIFY(ui.openLevel(R"({"colors": {"000000": {"art": "a.png"}}})", {"#"}));
        ui.expectFileDialog("view.png");
        ui.choose("file.export.png");
        ui.choose("file.exportOnChange");
        writePicture(ui.files, "a.png", plainPicture({8, 8}, amber));
        QTRY_COMPARE(pictureIn(ui.files, "view.png"), plainPicture({8, 8}, amber));
    }

    void aBoardsEntriesTakeArtToo()
    {
        ArtDriver ui;
        ui.files.copyFolder(sourcePath("resources/examples/board"), "game");
        writePicture(ui.files, "game/plate.png", plainPicture({70, 70}, amber));
        QVERIFY(ui.open("game/trail.board.json"));
        const auto showsAmber = [&] { return ui.onScreen().pixel(ui.toWindow({255, 190})) == amber; };
        QVERIFY(!showsAmber());
        ui.dropOnEntry(5, "game/plate.png");
        QTRY_VERIFY(showsAmber());
        ui.expectFileDialog("out.png");
        ui.choose("file.export.png");
        QCOMPARE(pictureIn(ui.files, "out.png").pixel(255, 190), amber);
    }

    void everyFormatInTheMenuGivesTheBytesOfTheCli()
    {
        ArtDriver ui;
        ui.files.copyFolder(sourcePath("resources/examples/platformer"), "game");
        QVERIFY(ui.open("game/towers.png"));
        for (const QString extension : {"json", "csv", "png", "tmj", "tmx", "ldtk"}) {
            const QString name = "out." + extension;
            QCOMPARE(runCli(ui.files, {"level", "game/towers.png", "-t", "cli/" + name}).exitCode, 0);
            ui.expectFileDialog(name);
            ui.choose("file.export." + extension);
            QCOMPARE(ui.files.read(name), ui.files.read("cli/" + name));
        }
        QCOMPARE(ui.files.read("out-tiles.png"), ui.files.read("cli/out-tiles.png"));
    }
};

TW_UI_TEST_MAIN(ArtViewTest)
#include "art_view_test.moc"
